// What one game shows of `pairings`, if anything.
import { listWords } from '@parlor/input';
import { quoted } from '../evidence.js';
import { unreadable, fault, right, type Observation } from '../check.js';
import { isOver } from './game.js';
import type { GameTrial } from './read.js';
import type { Reading } from './reading.js';
import { linesSighted, type Sighting } from './sightings.js';

/** About half of right games are sweeps, so this many in a row is one chance in a million. */
const FEWEST_SWEEPS = 20;

export function observePairings(reading: Reading): Observation | undefined {
  const { game, stray, closest } = reading;
  if (reading.isExplained) return right();
  const [fit] = closest;
  if (!fit) return undefined;

  const against = (pair: readonly number[]): string =>
    pair.map((who) => reading.nameOf(who)).join(' against ');
  const due = closest
    .map(({ rounds, seen }) => rounds[seen])
    .map((round) => (round ? against(round.pair) : 'the end of the tournament'));
  const choices = [...new Set(due)];
  const hint =
    choices.length > 1 ? ' The fault may be in an earlier round, as when both fighters die.' : '';
  const next = `Next should have come ${listWords(choices)}.${hint}`;
  const lines = storyOf(reading, stray?.end ?? Infinity);
  if (stray)
    return fault(
      `${against(stray.pair)} is a fight that the rules do not lead to.`,
      reading.describe(),
      lines,
      next,
    );

  if (!isOver(game)) return undefined;
  if (reading.sureMeetings.length > 0 && fit.seen > 0)
    return fault(
      'The tournament ended while both teams had fighters left. Can both fighters die in one round?',
      reading.describe(),
      lines,
      next,
    );
  return unreadable(
    'Its fights could not be followed. Each should print both fighters’ names, as in "Ann vs. Bob".',
    quoted('It printed:', game.fights),
  );
}

/**
 * If winners just leave, each game looks like a clean sweep by one team, which is legal. But not game
 * after game. `explained` are games of three or more, the smallest first.
 */
export function observeSweeps(explained: readonly GameTrial[]): Observation | undefined {
  const isSweep = ({ reading: { sureMeetings, lineups } }: GameTrial): boolean =>
    sureMeetings.length === Math.min(lineups.A.length, lineups.B.length);
  const trial = explained.find(
    ({ reading: { lineups } }) => lineups.A.length > 1 && lineups.B.length > 1,
  );
  if (!trial || explained.length < FEWEST_SWEEPS || !explained.every(isSweep)) return undefined;
  const seen = fault(
    `In ${explained.length} games, no winner ever fought again.`,
    trial.reading.describe(),
    storyOf(trial.reading, Infinity),
    'A winner should go to the back of their lineup, and fight again when their turn comes.',
  );
  return { ...seen, trial };
}

/** The program's own lines for each fight and its winner, as far as a place in its output. */
export function storyOf(reading: Reading, until: number): string {
  const { game, sightings, sureMeetings } = reading;
  const isTold = (it: Sighting): boolean =>
    it.end <= until && (it.kind === 'claim' || sureMeetings.includes(it));
  const lines = sightings.filter(isTold).flatMap((it) => {
    const all = linesSighted(game.fights, it);
    return all.length > 3 ? [all[0] ?? '', all.at(-1) ?? ''] : all;
  });
  return quoted(
    'Its lines about the fights:',
    lines.filter((line, at) => line !== lines[at - 1]),
  );
}
