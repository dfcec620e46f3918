// What the apps know of an assignment's checks.
import type { Finding } from '@parlor/input';
import type { CheckInfo } from './check.js';
import type { Answers } from './conversation/answers.js';
import type { Verdict } from './judge.js';
import type { Runner } from './runner.js';
import { quietExitCodeOf, type Transcript } from './transcript.js';

export interface Checker {
  readonly checks: readonly CheckInfo[];
  /** Plays a program, and then judges the transcripts. */
  readonly check: (run: Runner, options: CheckOptions) => Promise<Report>;
  /** For an assignment whose prompts are answered. Throws a `FileError`. */
  readonly readAnswers?: (bytes: Uint8Array, remark: (finding: Finding) => void) => Answers;
}

export interface CheckOptions {
  readonly seed: number;
  readonly timeout: number;
  readonly answers?: Answers;
  /** Told the share of the work that is done. */
  readonly onProgress?: (share: number) => void;
}

/** All that was found about one program. */
export interface Report {
  readonly checks: readonly Verdict[];
  /** Departures from the assignment that are not faults of logic. */
  readonly notes: readonly string[];
  /** What was tried, and what these checks cannot see, a sentence each. */
  readonly tried: string;
  readonly notChecked: string;
  /** The keys that only this assignment's JSON has. */
  readonly details?: object;
  /** Whether the same seed gives the same report. */
  readonly repeatable: boolean;
}

/** A report, before it is known whether the program does the same again. */
export interface Outcome extends Omit<Report, 'repeatable'> {
  /** Whether runs were left out for lack of time, which another computer may have. */
  readonly ranOutOfTime?: boolean;
}

/** A note, if any of these runs came to its proper end with a code other than 0. */
export function exitCodeNote(finished: readonly Transcript[]): string[] {
  const code = finished.map(quietExitCodeOf).find(Boolean);
  return code
    ? [`It exits with code ${code}, which by custom means a failure. Return 0 from main.`]
    : [];
}

/** "1 game", "2 games". */
export function counted(count: number, thing: string): string {
  return `${count} ${thing}${count === 1 ? '' : 's'}`;
}
