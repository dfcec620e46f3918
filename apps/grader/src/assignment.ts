// All that the grader is told of an assignment, and all that it finds of one student's work.
import {
  judgeObstacle,
  LEAKS,
  MEMORY,
  type CheckInfo,
  type Checker,
  type Obstacle,
  type Verdict,
} from '@parlor/checks';

export interface Assignment {
  readonly id: string;
  readonly checker: Checker;
  /** The points and expectations to use if no rubric is given. */
  readonly rubric: Rubric;
  /** The checks that an older folder of marks has no points for. It keeps its points without them. */
  readonly newerChecks?: readonly string[];
  /** The classes that must do no input or output. */
  readonly classesWithoutIo?: readonly string[];
  /** Why a rubric may not name a check that the assignment has, by its id. */
  readonly notRun?: Readonly<Record<string, string>>;
}

export interface Rubric {
  /** The worth of `build` and of each check, in order. */
  readonly points: Readonly<Record<string, number>>;
  readonly expected: Expectations;
}

/** What an assignment asks for that running a program cannot show. Each is a note, and never points. */
export interface Expectations {
  readonly classes: readonly string[];
  /** Whole names, or endings such as `.pdf`. A `makefile` is asked only of a language that has them. */
  readonly files: readonly string[];
  /** Names that the code must not use, such as `std::queue`. */
  readonly forbidden: readonly string[];
}

/** The checks are `build`, and then the assignment's if there was a program to run. */
export interface Findings {
  readonly checks: readonly Verdict[];
  readonly notes: readonly string[];
  /** Whether the same seed finds the same again. Older records do not say. */
  readonly repeatable?: boolean;
}

export const BUILD = { id: 'build', tests: 'It builds from its source.' } as const;
export const MEMORY_CHECKS: readonly string[] = [MEMORY.id, LEAKS.id];

/** Every check that a program built from source may have, in order. */
export function checksOf({ checker }: Assignment): CheckInfo[] {
  return [BUILD, ...checker.checks, MEMORY, LEAKS];
}

export const BUILT: Verdict = { id: BUILD.id, result: 'pass', reason: '', evidence: '' };

export function notChecked(obstacle: Obstacle, reason: string, evidence?: string): Findings {
  return {
    checks: [judgeObstacle(BUILD.id, obstacle, reason, evidence)],
    notes: [],
    repeatable: true,
  };
}

export function buildResultOf({ checks }: Findings): Verdict['result'] | undefined {
  return checks.find(({ id }) => id === BUILD.id)?.result;
}

/** Whether it does all that the assignment asks, whatever its use of memory. */
export function isFlawless({ checks }: Pick<Findings, 'checks'>): boolean {
  return ownAmong(checks).every(({ result }) => result === 'pass');
}

export function ownAmong(checks: readonly Verdict[]): Verdict[] {
  return checks.filter(({ id }) => !MEMORY_CHECKS.includes(id));
}
