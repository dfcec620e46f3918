import { Command } from 'commander';
import { seedOption, withExample } from '../../console/command-line.js';
import { withConsole, withOutput } from '../../console/console.js';
import type { CardsFlags } from './list-cards.js';
import type { DemoFlags } from './play-demo.js';

/** `parlor jumanji`. */
export function jumanjiCommand(): Command {
  const command = new Command('jumanji')
    .description('Paths through a jungle, and a deck of riddles.')
    .addCommand(demoCommand())
    .addCommand(cardsCommand());
  return withExample(command, 'demo --seed 7');
}

export function demoCommand(): Command {
  const command = new Command('demo')
    .description('The phase 1 driver: four players take three turns each.')
    .option('--cards <file>', 'a deck to use instead of the built-in one')
    .addOption(seedOption())
    .action(async (flags: DemoFlags) => {
      const { playDemo } = await import('./play-demo.js');
      await withConsole((console) => playDemo(flags, console));
    });
  return withExample(command, '--cards my-deck.csv --seed 7');
}

function cardsCommand(): Command {
  const command = new Command('cards')
    .description('Checks a deck and lists it, in file order.')
    .argument('[file]', 'a deck (default: the built-in one)')
    .option('--json', 'print only JSON')
    .action(async (file: string | undefined, flags: CardsFlags) => {
      const { listCards } = await import('./list-cards.js');
      await withOutput((output) => listCards(file, flags, output));
    });
  return withExample(command, 'my-deck.csv');
}
