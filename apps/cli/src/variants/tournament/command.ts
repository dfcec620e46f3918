import { Option } from 'commander';
import type { AssignmentListing, GradedListing } from '../../grading/listing.js';
import { answersOption, withCheck } from '../../grading/check-command.js';
import { withOdds } from './odds-commands.js';
import { rulesOption, tournamentCommand } from './play-commands.js';

const assignment: AssignmentListing = {
  id: 'tournament',
  timeout: { is: 'seconds for which it may be silent', usual: 10 },
  options: () => [
    answersOption(),
    new Option('--rates', 'also play many duels, and hold the win rates against the exact odds'),
    rulesOption(),
  ],
  load: async (flags) => (await import('./assignment.js')).assignmentFor(flags),
};

export const tournament: GradedListing = {
  assignment,
  command: () =>
    withCheck(withOdds(tournamentCommand()), assignment, {
      does: 'Plays and checks a tournament program written in any language.',
      example: '--rates -- ./tournament',
    }),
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
