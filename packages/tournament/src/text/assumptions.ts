import type { FirstStriker } from '../odds/first-striker.js';
import { POINTS_FOR_A_LOSS, POINTS_FOR_A_WIN } from '../scoring.js';

/** The rules behind a tournament's odds that a student's own program may not share, a line each. */
export function describeAssumptions(first: FirstStriker): string[] {
  return [
    first === 'coin'
      ? 'A coin picks who strikes first in each fight.'
      : `Team ${first} strikes first in every fight.`,
    'A winner regains d10 tenths of the missing strength, rounded up.',
    `A win scores ${POINTS_FOR_A_WIN} and a loss ${POINTS_FOR_A_LOSS}. Who survives does not depend on that.`,
  ];
}
