import { verdictOf, type Check, type Result } from '@parlor/checks';
import type { Findings } from '../assignment.js';
import type { Skipped } from '../download/item.js';
import type { Author } from '../sites/site.js';
import type { Rubric } from './rubric.js';

/** One student's row. Its checks are `build`, then the assignment's if there was a program to run. */
export interface Mark extends Author, Findings {
  /** Their name as it is shown: with their id, if another has that name too. */
  readonly label: string;
  readonly seed: number;
  readonly late: boolean;
  /** None if a person must look. */
  readonly points: number | null;
  readonly outOf: number;
  /** What their own files are called, without an ending. */
  readonly stem: string;
  readonly skipped: readonly Skipped[];
}

export const BUILD: string = 'build';

export function buildCheck(result: Result, reason: string = '', evidence: string = ''): Check {
  return { id: BUILD, result, reason, evidence };
}

export function buildResultOf({ checks }: Findings): Result | undefined {
  return checks.find(({ id }) => id === BUILD)?.result;
}

/** The findings when nothing could be checked, through no known fault of the student's. */
export function cannotTell(reason: string, evidence?: string): Findings {
  return { checks: [buildCheck('cannot-tell', reason, evidence)], notes: [] };
}

export function score(
  checks: readonly Check[],
  { points }: Rubric,
): Pick<Mark, 'points' | 'outOf'> {
  const counting = checks.filter(({ id }) => id === BUILD || points[id]);
  const isTold = counting.every(({ result }) => result !== 'cannot-tell');
  const earned = counting.map(({ id, result }) => (result === 'pass' ? (points[id] ?? 0) : 0));
  return { points: isTold ? sumOf(earned) : null, outOf: sumOf(Object.values(points)) };
}

/** Whether everything that was checked passed. */
export function isFlawless({ checks }: Findings): boolean {
  return verdictOf(checks) === 'pass';
}

/** Rounded, so that 0.1 and 0.2 make 0.3. */
function sumOf(points: readonly number[]): number {
  return Number(points.reduce((sum, worth) => sum + worth, 0).toFixed(6));
}
