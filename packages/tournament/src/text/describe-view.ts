import { listWords } from '@parlor/input';
import type { TournamentView } from '../events.js';
import { resultOf } from '../scoring.js';
import { TEAMS } from '../team.js';
import { describeResult } from './describe.js';

const MOST_NAMED = 10;

/** Who is in each lineup, the score once there has been a fight, and the result at the end. */
export function describeView(view: TournamentView): string {
  const { lineups, losers, score } = view;
  const lines = TEAMS.map((team) => {
    const named = lineups[team].slice(0, MOST_NAMED).map(({ type, name }) => `${type} "${name}"`);
    const unnamed = lineups[team].length - named.length;
    return `Team ${team}'s lineup: ${listWords(unnamed > 0 ? [...named, `${unnamed} more`] : named, 'and') || 'nobody'}.`;
  });
  if (losers.length > 0) lines.push(`Score: Team A ${score.A}, Team B ${score.B}.`);
  return [...lines, describeOutcome(view) ?? []].flat().join('\n');
}

/** Who won, once the tournament is over. */
export function describeOutcome({ lineups, losers, score }: TournamentView): string | undefined {
  const [survivor, other] = TEAMS.filter((team) => lineups[team].length > 0);
  if (losers.length === 0 || !survivor || other) return undefined;
  return describeResult(resultOf(score), survivor);
}
