import { Option, type Command } from 'commander';
import { withExample } from '../../console/commands/run-program.js';
import { withOutput } from '../../console/console.js';
import type { Assignment, GradedListing } from '../../grading/assignment.js';
import { answersOption, checkCommand } from '../../grading/checking/command.js';
import type { ExaminerFlags } from './examiner.js';
import { rulesOption, tournamentCommand } from './play-commands.js';

const assignment: Assignment = {
  id: 'tournament',
  timeout: { is: 'seconds for which it may be silent', usual: 10 },
  options: () => [
    answersOption(),
    new Option('--rates', 'also play many duels, and hold the win rates against the exact odds'),
    rulesOption(),
  ],
  examiner: async (flags) => (await import('./examiner.js')).examinerFor(flags),
};

export const tournament: GradedListing = {
  assignment,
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
  const command = checkCommand(assignment, async (program, flags) => {
    const { runCheck } = await import('../../grading/checking/report.js');
    const examiner = await (await import('./examiner.js')).examinerFor(flags as ExaminerFlags);
    await withOutput((output) => runCheck(examiner, program, flags, output));
  }).description('Plays and checks a tournament program written in any language.');
  return withExample(command, '--rates -- ./tournament');
}
