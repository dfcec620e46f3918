/** How a run ended, if not by a clean exit. */
export interface BadEnding {
  readonly kind: 'crashed' | 'hung' | 'flooded' | 'not-started';
  readonly reason: string;
}

/**
 * What came of running a program once.
 *
 * @example { output: 'Joe takes a turn.\n', errors: '', seconds: 0.01 }
 */
export interface Run {
  readonly badEnding?: BadEnding;
  /** Standard output, without colour codes. */
  readonly output: string;
  /** The end of standard error. */
  readonly errors: string;
  readonly seconds: number;
}

/** Runs someone's program on `input`, for at most `timeout` seconds. A test can give a plain function. */
export type Runner = (input: string, timeout: number) => Promise<Run>;
