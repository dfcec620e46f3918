// What one game shows of `result`: who is announced after each round, and after the last.
import type { Team } from '@parlor/tournament';
import { fault, right, type Observation } from '../check.js';
import { quoted } from '../evidence.js';
import { storyOf } from './observe-fights.js';
import { bestFits, isWhole, type Reading } from './reading.js';
import { standingsOf, type Standings } from './standings.js';

export function observeClaims(reading: Reading): Observation | undefined {
  const { sightings, explanations } = reading;
  if (!reading.isExplained || !sightings.some(({ kind }) => kind === 'claim')) return undefined;
  const fits = bestFits(explanations, sightings);
  if (fits.some((fit) => isWhole(fit, sightings))) return right();

  const claim = sightings
    .slice(0, (fits[0]?.explained ?? 0) + 1)
    .findLast((it) => it.kind === 'claim');
  if (!claim) return undefined;
  return fault(
    `${reading.nameOf(claim.winner)} is announced as a winner, but the rounds go on as if they had lost.`,
    reading.describe(),
    storyOf(reading, Infinity),
    'The announced winner should be the one who goes to the back of their lineup.',
  );
}

/** The scoring is the student's to choose, so the winner is held only to the program's own score. */
export function observeWinner(reading: Reading): Observation | undefined {
  const { score, winner, lines } = standingsOf(reading);
  const leader = score && leaderIn(score);
  if (!winner || !leader) {
    const told = winner ?? leader;
    return told && told !== 'tie' && mayBeLeftStanding(told, reading) ? right() : undefined;
  }
  // Equal scores may be settled by who is left standing.
  if (winner === leader || leader === 'tie') return right();
  return fault(
    winner === 'tie'
      ? 'It declares a tie, though one team has more points.'
      : 'It declares the team with fewer points the winner.',
    reading.describe(),
    quoted('It printed:', lines),
    `By that score, the ${leader === 'A' ? 'first' : 'second'} team should be the winner.`,
  );
}

function leaderIn({ A, B }: NonNullable<Standings['score']>): Team | 'tie' {
  if (A === B) return 'tie';
  return A > B ? 'A' : 'B';
}

function mayBeLeftStanding(team: Team, { explanations, lineups }: Reading): boolean {
  return explanations.some((rounds) => lineups[team].includes(rounds.at(-1)?.winner ?? -1));
}
