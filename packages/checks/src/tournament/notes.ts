import { exitCodeNote } from '../conversation/outcome.js';
import type { Run } from './read-runs.js';
import { pileOf } from './pile.js';

/** Where a program departs from the assignment with no fault of logic. */
export function notesOn(runs: readonly Run[]): string[] {
  const readings = runs.flatMap((run) => run.readings).filter(({ game }) => game.isOver);
  const explained = readings.filter(({ isExplained }) => isExplained);
  const notes: readonly (readonly [applies: boolean, note: string])[] = [
    [
      readings.some(({ game }) => game.hasPaused),
      'It waits for input during the tournament. The assignment asks for none until the end.',
    ],
    [
      readings.some((it) => it.game.pile === undefined && pileOf(it) !== undefined),
      'It shows the loser pile without asking.',
    ],
    [
      runs.some(({ planned, last }) => planned === 0 && last.game.hasBegun),
      'It does not start with a choice of Play or Exit.',
    ],
    [
      runs.some(({ last }) => last.game.hasExited && last.game.replies.exit > 1),
      'Exit has to be chosen more than once.',
    ],
    [
      explained.length > 0 &&
        explained.every(({ sightings }) => sightings.every(({ kind }) => kind !== 'claim')),
      'No line was found that names a round’s winner, as in "Ann won!".',
    ],
  ];
  const exits = runs.filter(({ last }) => last.game.hasExited).map(({ outcome }) => outcome);
  return [...notes.filter(([applies]) => applies).map(([, note]) => note), ...exitCodeNote(exits)];
}
