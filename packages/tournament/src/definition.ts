import { readName } from '@parlor/input';
import { parseOptionsWith, runDialogue, type VersionedGame } from '@parlor/transducer';
import * as v from 'valibot';
import { TournamentDialogue } from './dialogue.js';
import type { TournamentEvent, TournamentView } from './events.js';
import { FIGHTER_TYPES, type LineupEntry } from './roster.js';
import { checkTeamSizes, TEAMS, type Team } from './team.js';
import { describe } from './text/describe.js';
import { describeView } from './text/describe-view.js';
import { RULES } from './text/rules.js';

/** How the tournament game is played. */
export interface TournamentOptions {
  /** Tell of every attack and recovery, not only who won each fight. */
  readonly verbose?: boolean;
  /** Play these fighters once, and ask nothing. */
  readonly lineup?: readonly LineupEntry[];
}

const DETAILS: readonly TournamentEvent['kind'][] = ['fight-started', 'strike', 'recovered'];

const LINEUP_SCHEMA = v.pipe(
  v.array(
    v.strictObject({
      team: v.picklist(TEAMS),
      type: v.picklist(FIGHTER_TYPES),
      name: v.pipe(v.string(), v.transform(readName)),
    }),
  ),
  v.transform((lineup) => {
    const size = (team: Team): number => lineup.filter((entry) => entry.team === team).length;
    checkTeamSizes({ A: size('A'), B: size('B') });
    return lineup;
  }),
);

/** The tournament game: the assignment's menu, or one tournament from a lineup. */
export const tournamentGame: VersionedGame<TournamentOptions, TournamentEvent, TournamentView> = {
  id: 'tournament',
  rulesVersion: 1,
  rules: RULES,
  parseOptions: parseOptionsWith(
    v.strictObject({ verbose: v.optional(v.boolean(), false), lineup: v.optional(LINEUP_SCHEMA) }),
  ),
  create({ lineup }, dice) {
    const dialogue = new TournamentDialogue(dice(0));
    return runDialogue(lineup ? dialogue.withLineup(lineup) : dialogue.menu(), () => dialogue.view);
  },
  describe,
  hides: ({ kind }, { verbose }) => !verbose && DETAILS.includes(kind),
  describeView,
};
