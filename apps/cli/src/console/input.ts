import type { Question } from '@parlor/transducer';

/** What a pipe's reader sees: each question with its answer, or only the game's replies. */
export type Echo = 'transcript' | 'replies-only';

export type Asked = Pick<Question, 'text' | 'choices'>;

/** Time for a person to read. */
export interface Pause {
  readonly milliseconds: number;
  /** Enter does not cut it short, and it also holds back a question. */
  readonly isFirm?: boolean;
}

/** Where answers come from. */
export interface Input {
  /** Whether a person is typing at a terminal. */
  readonly isInteractive: boolean;
  /** Whether a question has found the input at its end. */
  readonly hasEnded: boolean;
  /** The next line, or nothing once the input has ended. A line that is at hand needs no promise. */
  ask(question: Asked, echo: Echo): string | Promise<string | undefined>;
  /** Waits for a person to read what has been printed. */
  pause(pause: Pause): Promise<void> | void;
  close(): Promise<void> | void;
}
