import { Command, Option } from 'commander';
import { fastOption, seedOption, withExample, withSaving } from '../../console/command-line.js';
import { withConsole, withOutput } from '../../console/console.js';
import { withSimulating } from '../../console/simulating/flags.js';
import type { CardsFlags } from './list-cards.js';
import type { DemoFlags } from './play-demo.js';
import type { GameFlags } from './game-flags.js';
import type { SimulateGameFlags } from './simulate-games.js';

/** `parlor jumanji`. */
export function jumanjiCommand(): Command {
  return gameCommand('jumanji')
    .addCommand(demoCommand())
    .addCommand(cardsCommand())
    .addCommand(simulateCommand());
}

/** The whole game, under the name that its parent gives it. */
export function gameCommand(name: string): Command {
  const command = new Command(name)
    .description('A race through a jungle of riddles, for 2 to 4 people and bots.')
    .addOption(cardsOption())
    .option('--bots <n>', 'watch 2 to 4 bots play one game')
    .addOption(skillOption())
    .addOption(fastOption())
    .addOption(seedOption())
    .action(async (flags: GameFlags) => {
      const { playGame } = await import('./play-game.js');
      await withConsole((console) => playGame(flags, console));
    });
  return withExample(withSaving(command), '--bots 4 --skill 0.8 --seed 7');
}

/** The phase 1 driver. */
export function demoCommand(): Command {
  const command = new Command('demo')
    .description('The phase 1 driver: four players take three turns each.')
    .addOption(cardsOption())
    .addOption(seedOption())
    .action(async (flags: DemoFlags) => {
      const { playDemo } = await import('./play-demo.js');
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

function cardsOption(): Option {
  return new Option('--cards <file>', 'a deck to use instead of the built-in one');
}
