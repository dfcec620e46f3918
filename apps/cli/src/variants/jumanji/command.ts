import { Command, Option } from 'commander';
import { withExample } from '../../console/commands/run-program.js';
import { withOutput } from '../../console/console.js';
import { withSimulating } from '../../console/simulating/flags.js';
import type { AssignmentListing, GradedListing } from '../../grading/listing.js';
import { answersOption, withCheck } from '../../grading/check-command.js';
import type { CardsFlags } from './list-cards.js';
import { cardsOption, demoCommand, gameCommand, skillOption } from './play-commands.js';
import type { SimulateGameFlags } from './simulate-games.js';

const assignment: AssignmentListing = {
  id: 'jumanji',
  timeout: { is: 'seconds for which it may be silent', usual: 10 },
  options: () => [answersOption()],
  load: async () => (await import('./assignment.js')).ASSIGNMENT,
};

export const jumanji: GradedListing = {
  assignment,
  command: () =>
    withCheck(
      gameCommand('jumanji')
        .addCommand(demoCommand())
        .addCommand(cardsCommand())
        .addCommand(simulateCommand()),
      assignment,
      {
        does: 'Checks a phase 1 driver written in any language, on a deck of its own.',
        example: '-- ./driver',
      },
    ),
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

function cardsCommand(): Command {
  const command = new Command('cards')
    .description('Checks a deck and lists it, in file order.')
    .argument('[file]', 'a deck (default: the built-in one)')
    .option('--json', 'print only JSON')
    .addOption(new Option('--csv', 'print a template to edit in a spreadsheet').conflicts('json'))
    .addOption(
      new Option('--dat', 'print it as the assignment’s cards.dat').conflicts(['json', 'csv']),
    )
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
