// What games show of who is announced after each round and after the last, and of the score.
import type { Team } from '@parlor/tournament';
import { fault, right, unreadable, type Observation } from '../check.js';
import { plain } from '../conversation/phrases.js';
import { quoted } from '../evidence.js';
import { storyOf } from './observe-fights.js';
import type { GameTrial } from './read.js';
import { bestFits, isWhole, type Reading } from './reading.js';
import { standingsOf, type Standings } from './standings.js';
import type { Round } from './tournaments.js';
import { FIGHTS_ON, IS_OUT } from './vocabulary.js';

const FEWEST_SECOND_GAMES = 3;

export function observeClaims(reading: Reading): Observation | undefined {
  const { sightings, explanations } = reading;
  if (!reading.isExplained) return undefined;
  if (!sightings.some(({ kind }) => kind === 'claim'))
    return explanations.some((rounds) => tellsEachOutcome(rounds, reading)) ? right() : undefined;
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

/** Whether, in whatever words, each round is said to have ended as it did. */
function tellsEachOutcome(rounds: readonly Round[], reading: Reading): boolean {
  const { game, sureMeetings } = reading;
  return rounds.every(({ winner, loser }, at) => {
    const text = game.fights.slice(sureMeetings[at]?.end ?? Infinity, sureMeetings[at + 1]?.start);
    return reading.mentionsIn(text).some(({ who, start }, nth, all) => {
      const near = text.slice(
        Math.max(all[nth - 1]?.end ?? 0, text.lastIndexOf('\n', start)),
        all[nth + 1]?.start,
      );
      const words = plain(near.trim().split('\n')[0] ?? '');
      return (who === winner && FIGHTS_ON.test(words)) || (who === loser && IS_OUT.test(words));
    });
  });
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

export function observeNoResult({ game }: Reading): Observation {
  return unreadable(
    'No line was understood to say who won a round or the tournament, as in "Ann won!" or "Team A wins".',
    quoted('It printed:', game.fights),
  );
}

/** Points for a win and a loss, as their sum and their difference. */
interface Scoring {
  readonly sum: number;
  readonly gap: number;
}

type Score = NonNullable<Standings['score']>;

/**
 * The first game of each run shows how the program scores. A second game's score has been carried
 * over if it does not fit that, and does once the first game's is taken off.
 */
export function observeCarriedScores(trials: readonly GameTrial[]): Observation | undefined {
  const pairs = trials.flatMap((trial) => {
    const { previous, reading } = trial;
    if (!previous?.isExplained || !reading.isExplained) return [];
    const [first, second] = [standingsOf(previous), standingsOf(reading)];
    if (!first.score || !second.score) return [];
    const gained = { A: second.score.A - first.score.A, B: second.score.B - first.score.B };
    const lines = [
      quoted('The first game ended with:', first.lines),
      quoted('The second ended with:', second.lines),
    ];
    return {
      trial,
      lines,
      first: scoringsOf(previous, first.score),
      fresh: scoringsOf(reading, second.score),
      carried: scoringsOf(reading, gained),
    };
  });
  const fits = (some: readonly Scoring[], { sum, gap }: Scoring): boolean =>
    some.some((it) => it.sum === sum && (it.gap === gap || Number.isNaN(it.gap)));
  const usual = pairs
    .flatMap(({ first }) => first)
    .filter((it) => pairs.every(({ first }) => fits(first, it)));
  const example = pairs.find(({ fresh }) => !usual.some((it) => fits(fresh, it)));
  const isCarried = usual.some((it) => pairs.every(({ carried }) => fits(carried, it)));
  if (!example || !isCarried || pairs.length < FEWEST_SECOND_GAMES) return undefined;
  const advice = 'Both teams’ scores should start from 0 in each game.';
  const seen = fault(
    'The second game’s score has the first game’s points in it.',
    ...example.lines,
    advice,
  );
  return { ...seen, trial: example.trial };
}

/** The scorings that could give a game this score. If the teams won as often, the gap is not a number. */
function scoringsOf({ explanations, lineups }: Reading, { A, B }: Score): Scoring[] {
  return explanations.map((rounds) => {
    const winsOfA = rounds.filter(({ winner }) => lineups.A.includes(winner)).length;
    return { sum: (A + B) / rounds.length, gap: (A - B) / (2 * winsOfA - rounds.length) };
  });
}

function leaderIn({ A, B }: Score): Team | 'tie' {
  if (A === B) return 'tie';
  return A > B ? 'A' : 'B';
}

function mayBeLeftStanding(team: Team, { explanations, lineups }: Reading): boolean {
  return explanations.some((rounds) => lineups[team].includes(rounds.at(-1)?.winner ?? -1));
}
