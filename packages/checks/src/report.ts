import type { Answers } from './conversation/answers.js';

/** `cannot-tell` is our failure, and never the student's. */
export type Result = 'pass' | 'fail' | 'cannot-tell';

/** What was found about one requirement. */
export interface Judgement {
  readonly result: Result;
  /** A sentence or two. */
  readonly reason: string;
  /** Lines that show it, most of them the program's own. */
  readonly evidence: string;
}

export interface Check extends Judgement {
  readonly id: string;
}

/** All that was found about one program. */
export interface Report {
  readonly checks: readonly Check[];
  /** Departures from the assignment that are not faults of logic. */
  readonly notes: readonly string[];
  /** What was tried, and what this check cannot see, a sentence each. */
  readonly tried: string;
  readonly notChecked: string;
}

export interface CheckOptions {
  readonly seed: number;
  readonly timeout: number;
  readonly answers?: Answers;
  /** Told the share of the work that is done. */
  readonly onProgress?: (share: number) => void;
}

const judged =
  (result: Result) =>
  (reason: string, ...evidence: readonly string[]): Judgement => ({
    result,
    reason,
    evidence: evidence.filter((part) => part !== '').join('\n'),
  });

export const pass = judged('pass');
export const fail = judged('fail');
export const cannotTell = judged('cannot-tell');

/** The worst of the results. */
export function verdictOf(judgements: readonly Judgement[]): Result {
  const has = (wanted: Result): boolean => judgements.some(({ result }) => result === wanted);
  return has('fail') ? 'fail' : has('cannot-tell') ? 'cannot-tell' : 'pass';
}

/** The first failure, or else the first that could not be told, or else the first pass. */
export function worstOf(found: readonly (Judgement | undefined)[]): Judgement | undefined {
  const judgements = found.filter((judgement) => judgement !== undefined);
  const verdict = verdictOf(judgements);
  return judgements.find(({ result }) => result === verdict);
}

export function asChecks(byId: Readonly<Record<string, Judgement>>): Check[] {
  return Object.entries(byId).map(([id, judgement]) => ({ id, ...judgement }));
}
