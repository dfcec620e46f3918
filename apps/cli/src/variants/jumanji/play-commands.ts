import { Command, Option } from 'commander';
import { fastOption, seedOption, withSaving } from '../../console/commands/flags.js';
import { withExample } from '../../console/commands/run-program.js';
import { withConsole } from '../../console/console.js';
import type { JumanjiFlags } from './play.js';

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

export function skillOption(): Option {
  return new Option('--skill <p>', 'a bot’s chance of solving a riddle (default: 0.5)');
}

export function cardsOption(defaultDeck?: string): Option {
  const about = defaultDeck ? 'the deck' : 'a deck to use instead of the built-in one';
  return new Option('--cards <file>', about).default(defaultDeck, 'cards.dat');
}
