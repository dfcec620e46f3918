import type { Command } from 'commander';
import type { Listing } from '../../console/commands/listing.js';
import { withExample } from '../../console/commands/run-program.js';
import { withOutput } from '../../console/console.js';
import { answersOption, checkCommand } from '../../grading/checking/command.js';
import { rulesOption, tournamentCommand } from './play-commands.js';

export const tournament: Listing = {
  command: () => tournamentCommand().addCommand(checkTournamentCommand()),
  menu: [
    {
      number: 3,
      label: 'Tournament',
      about: 'pit two lineups of fantasy fighters against each other',
      open: async (flags, console) => (await import('./play.js')).playTournament(flags, console),
    },
  ],
  playables: async () => [(await import('./play.js')).PLAYABLE_TOURNAMENT],
};

function checkTournamentCommand(): Command {
  const command = checkCommand('seconds for which it may be silent', 10, async (program, flags) => {
    const { check } = await import('./check.js');
    await withOutput((output) => check(program, flags, output));
  })
    .description('Plays and checks a tournament program written in any language.')
    .addOption(answersOption())
    .option('--rates', 'also play many duels, and hold the win rates against the exact odds')
    .addOption(rulesOption());
  return withExample(command, '--rates -- ./tournament');
}
