import { readAt, readName } from '@parlor/input';
import { parseOptionsWith, runDialogue, type VersionedGame } from '@parlor/transducer';
import * as v from 'valibot';
import { TournamentDialogue } from './dialogue.js';
import type { TournamentEvent, TournamentView } from './events.js';
import { HouseRules, OUR_RULES } from './house-rules/house-rules.js';
import type { RuleSettings } from './house-rules/settings.js';
import { checkTeamSizes, TEAMS, type Team, type Fighter } from './team.js';
import { describe } from './text/describe.js';
import { describeView } from './text/describe-view.js';
import { describeRules } from './text/rules.js';

/** How the tournament game is played. */
export interface TournamentOptions {
  /** Tell of every attack and recovery, not only who won each fight. */
  readonly verbose?: boolean;
  /** Play these fighters once, and ask nothing. */
  readonly lineup?: readonly Fighter[];
  /** House rules, in place of ours. */
  readonly rules?: RuleSettings;
}

const DETAILS: readonly TournamentEvent['kind'][] = ['fight-started', 'strike', 'recovered'];

const parseRules = parseOptionsWith(
  v.pipe(
    v.object({ rules: v.optional(v.unknown()) }),
    v.transform(({ rules }) =>
      readAt('options.rules', () => new HouseRules(rules as RuleSettings)),
    ),
  ),
);

/** The rules are read first, as they say which types the lineup may have. */
function parseOptions(json: unknown): TournamentOptions {
  const rules = parseRules(json);
  const entry = v.strictObject({
    team: v.picklist(TEAMS),
    type: v.picklist(rules.types),
    name: v.pipe(v.string(), v.transform(readName)),
  });
  const options = parseOptionsWith(
    v.strictObject({
      verbose: v.optional(v.boolean(), false),
      lineup: v.optional(v.array(entry)),
      rules: v.optional(v.unknown()),
    }),
  )(json);

  const { verbose, lineup } = options;
  if (lineup) {
    const size = (team: Team): number => lineup.filter((entry) => entry.team === team).length;
    checkTeamSizes({ A: size('A'), B: size('B') });
    rules.checkMeetings(lineup);
  }
  return { verbose, ...(lineup && { lineup }), ...(!rules.areOurs && { rules: rules.toJSON() }) };
}

/** The tournament game, under any house rules: the assignment's menu, or one tournament from a lineup. */
export const tournamentGame: VersionedGame<TournamentOptions, TournamentEvent, TournamentView> = {
  id: 'tournament',
  rulesVersion: 1,
  rules: describeRules(OUR_RULES),
  rulesUnder: ({ rules }) => describeRules(new HouseRules(rules)),
  parseOptions,
  create({ lineup, rules }, dice) {
    const dialogue = new TournamentDialogue(dice(0), new HouseRules(rules));
    return runDialogue(lineup ? dialogue.withLineup(lineup) : dialogue.menu(), () => dialogue.view);
  },
  describe,
  hides: ({ kind }, { verbose }) => !verbose && DETAILS.includes(kind),
  describeView,
};
