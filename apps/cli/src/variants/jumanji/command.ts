import { Command, Option } from 'commander';
import { fastOption, seedOption, withSaving } from '../../console/commands/flags.js';
import type { Listing } from '../../console/commands/listing.js';
import { withExample } from '../../console/commands/run-program.js';
import { withConsole, withOutput } from '../../console/console.js';
import { withSimulating } from '../../console/simulating/flags.js';
import type { CardsFlags } from './list-cards.js';
import type { JumanjiFlags } from './play.js';
import type { SimulateGameFlags } from './simulate-games.js';

export const jumanji: Listing = {
  command: () =>
    gameCommand('jumanji')
      .addCommand(demoCommand())
      .addCommand(cardsCommand())
      .addCommand(simulateCommand()),
  menu: [
    {
      number: 2,
      label: 'Jumanji',
      about: 'race through a jungle of riddles',
      open: async (flags, console) => (await import('./play.js')).playGame(flags, console),
    },
    {
      number: 5,
      label: 'Jumanji demo',
      otherSpellings: ['demo'],
      about: 'the assignment’s phase 1 driver',
      open: async (flags, console) => (await import('./play.js')).playDemo(flags, console),
    },
  ],
  playables: async () => (await import('./play.js')).PLAYABLES,
};

/** The whole game, under the name that its parent gives it. */
export function gameCommand(name: string, defaultDeck?: string): Command {
  const command = new Command(name)
    .description('A race through a jungle of riddles, for 2 to 4 people and bots.')
    .addOption(cardsOption(defaultDeck))
    .option('--bots <n>', 'watch 2 to 4 bots play one game')
    .addOption(skillOption())
    .addOption(fastOption())
    .addOption(seedOption())
    .action(async (flags: JumanjiFlags) => {
      const { playGame } = await import('./play.js');
      await withConsole((console) => playGame(flags, console));
    });
  return withExample(withSaving(command), '--bots 4 --skill 0.8 --seed 7');
}

/** The phase 1 driver. */
export function demoCommand(defaultDeck?: string): Command {
  const command = new Command('demo')
    .description('The phase 1 driver: four players take three turns each.')
    .addOption(cardsOption(defaultDeck))
    .addOption(seedOption())
    .action(async (flags: JumanjiFlags) => {
      const { playDemo } = await import('./play.js');
      await withConsole((console) => playDemo(flags, console));
    });
  return withExample(withSaving(command), '--cards my-deck.csv --seed 7');
}

function cardsCommand(): Command {
  const command = new Command('cards')
    .description('Checks a deck and lists it, in file order.')
    .argument('[file]', 'a deck (default: the built-in one)')
    .option('--json', 'print only JSON')
    .addOption(new Option('--csv', 'print a template to edit in a spreadsheet').conflicts('json'))
    .action(async (file: string | undefined, flags: CardsFlags) => {
      const { listCards } = await import('./list-cards.js');
      await withOutput((output) => listCards(file, flags, output));
    });
  return withExample(command, '--csv > my-deck.csv');
}

function simulateCommand(): Command {
  const command = new Command('simulate')
    .description('Plays many games among bots, to show how a deck plays.')
    .addOption(cardsOption())
    .option('--players <n>', '2 to 4 bots (default: 4)')
    .addOption(skillOption())
    .action(async (flags: SimulateGameFlags) => {
      const { simulateGames } = await import('./simulate-games.js');
      await withOutput((output) => simulateGames(flags, output));
    });
  withSimulating(command, 'how many games (default: 50,000)');
  return withExample(command, '--cards my-deck.csv --players 2');
}

function skillOption(): Option {
  return new Option('--skill <p>', 'a bot’s chance of solving a riddle (default: 0.5)');
}

function cardsOption(defaultDeck?: string): Option {
  const about = defaultDeck ? 'the deck' : 'a deck to use instead of the built-in one';
  return new Option('--cards <file>', about).default(defaultDeck, 'cards.dat');
}
