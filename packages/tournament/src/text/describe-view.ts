import { listWords } from '@parlor/delimited';
import type { TournamentView } from '../events.js';
import { resultOf } from '../scoring.js';
import { TEAMS } from '../team.js';
import { describeResult } from './describe.js';

const MOST_NAMED = 10;

/** Who is in each lineup, the score once there has been a fight, and the result at the end. */
export function describeView({ lineups, losers, score }: TournamentView): string {
  const lines = TEAMS.map((team) => {
    const named = lineups[team].slice(0, MOST_NAMED).map(({ type, name }) => `${type} "${name}"`);
    const unnamed = lineups[team].length - named.length;
    return `Team ${team}'s lineup: ${listWords(unnamed > 0 ? [...named, `${unnamed} more`] : named, 'and') || 'nobody'}.`;
  });
  if (losers.length > 0) lines.push(`Score: Team A ${score.A}, Team B ${score.B}.`);
  const [survivor, other] = TEAMS.filter((team) => lineups[team].length > 0);
  if (losers.length > 0 && survivor && !other)
    lines.push(describeResult(resultOf(score), survivor));
  return lines.join('\n');
}
