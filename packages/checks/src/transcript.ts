// What happened in one run of a program. It holds no opinion, and never changes.
import type { Ending } from './runner.js';

export interface Transcript {
  /** Its place among the runs of a check, from 1. */
  readonly run?: number;
  readonly exchanges: readonly Exchange[];
  /** It is `lost` if the program was still asking, and we had no answer. */
  readonly ending: Ending | { readonly kind: 'lost' };
  /** Whether it had all its input, so that it cannot have been waiting for more. */
  readonly wasInputClosed?: boolean;
  /** Where we likeliest went astray, for a person to explain. */
  readonly unclearPrompt?: UnclearPrompt;
}

/** What we typed, and what the program printed next. Before its first words, we have typed nothing. */
export interface Exchange {
  readonly answer?: Answer;
  readonly printed: string;
  readonly errors: string;
  /** Whether what it printed turns the answer down. */
  readonly isRefusal?: boolean;
  /** Since the program started. */
  readonly seconds: number;
}

export interface Answer {
  readonly line: string;
  /** What the question was taken to ask. It is `given` for text from an answers file. */
  readonly meaning: string;
  /** Whether the prompt did not clearly ask for it. */
  readonly isGuess: boolean;
  /** What it does to the game, in the assignment's own terms, such as `type` and `Medusa`. */
  readonly effect?: string;
  readonly value?: string;
  /** What stays the same of the question's last line, from one asking to the next. */
  readonly prompt?: string;
}

export interface UnclearPrompt {
  readonly piece: string;
  readonly meaning: string;
}

export function outputOf({ exchanges }: Transcript): string {
  return exchanges.map(({ printed }) => printed).join('');
}

export function errorsOf({ exchanges }: Transcript): string {
  return exchanges.map(({ errors }) => errors).join('');
}

export function secondsOf({ exchanges }: Transcript): number {
  return exchanges.at(-1)?.seconds ?? 0;
}

/** Whether we typed it with no clear idea of what it would do. */
export function isBlind({ isGuess, meaning }: Answer): boolean {
  return isGuess || meaning === 'given';
}

/** A main that returns 1 at its proper end has done no harm. One that dies of an exception says so. */
export function quietExitCodeOf(transcript: Transcript): number | undefined {
  const { ending } = transcript;
  return ending.kind === 'crashed' && !errorsOf(transcript).trim() ? ending.exitCode : undefined;
}
