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
import { looseForm } from '@parlor/input';

export interface Assignment {
  readonly id: string;
  readonly checker: Checker;
  /** The points and expectations to use if no rubric is given. */
  readonly rubric: Rubric;
  /** What a rubric with only `[notes]` stands for, if not the points above. Stored rubrics rely on it. */
  readonly impliedPoints?: Rubric['points'];
  /** Helps a person with the parts that they mark, by each one's name. */
  readonly guides?: Readonly<Record<string, Guide>>;
  /** The checks that an older folder of marks has no points for. It keeps its points without them. */
  readonly newerChecks?: readonly string[];
  /** The classes that must do no input or output. */
  readonly classesWithoutIo?: readonly string[];
  /** Why a rubric may not name a check that the assignment has, by its id. */
  readonly notRun?: Readonly<Record<string, string>>;
}

/** It is given an assignment's id and its own flags. */
export type LoadAssignment = (id: string, flags: object) => Promise<Assignment>;

export interface Rubric {
  /** The worth of `build` and of each check, in order. */
  readonly points: Readonly<Record<string, number>>;
  /** What only a person can judge. */
  readonly byHand: readonly Part[];
  /** The share of the maximum that is taken off a late mark. */
  readonly latePercent: number;
  readonly expected: Expectations;
}

export interface Part {
  readonly name: string;
  readonly worth: number;
}

export interface Guide {
  /** What the assignment asks of this part. */
  readonly asks: string;
  /** Where it probably is, the likeliest first: in a file of such a name, or on such a line of code. */
  readonly where: readonly ({ readonly file: RegExp } | { readonly line: RegExp })[];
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
  readonly runs?: readonly WholeRun[];
}

/** All that was typed and printed in one run. */
export interface WholeRun {
  /** The checks whose evidence quotes it. With none, it only shows the program at work. */
  readonly checks: readonly string[];
  readonly text: string;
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

export function buildResultOf({ checks }: Pick<Findings, 'checks'>): Verdict['result'] | undefined {
  return checks.find(({ id }) => id === BUILD.id)?.result;
}

/** Whether it does all that the assignment asks, whatever its use of memory. */
export function isFlawless({ checks }: Pick<Findings, 'checks'>): boolean {
  return ownAmong(checks).every(({ result }) => result === 'pass');
}

export function ownAmong(checks: readonly Verdict[]): Verdict[] {
  return checks.filter(({ id }) => !MEMORY_CHECKS.includes(id));
}

export function guideTo(part: string, { guides = {} }: Assignment): Guide | undefined {
  return new Map(Object.entries(guides)).get(looseForm(part));
}
