/** What one student may use, where that depends on the computer. */
export interface Limits {
  readonly minutes: number;
  /** The memory of all their processes together. */
  readonly mebibytes: Readonly<Record<'build' | 'program', number>>;
}

export const USUAL_LIMITS: Limits = { minutes: 30, mebibytes: { build: 2048, program: 1024 } };

/** By default Gradescope gives 0 after 10 minutes, and has 768 MB, of which Parlor needs its share. */
export const GRADESCOPE_LIMITS: Limits = { minutes: 8, mebibytes: { build: 512, program: 512 } };
