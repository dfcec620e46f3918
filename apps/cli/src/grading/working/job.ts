import type { Expectations } from '../assignment.js';
import type { Commands } from '../building/build.js';
import type { Computer } from '../building/workshop.js';
import type { Scratch } from '../scratch.js';

/** How every student of a run is graded. */
export interface Settings extends Computer {
  readonly assignment: string;
  /** The flags of its check. */
  readonly flags: object;
  readonly seed: number;
  readonly timeout: number;
  readonly expected: Expectations;
  readonly commands: Commands;
}

/** What a worker is sent. It answers with `Findings`. */
export interface Job extends Settings {
  readonly scratch: Scratch;
  readonly files: readonly string[];
  /** The bytes of answers files, the most particular first. */
  readonly answers: readonly Uint8Array[];
}
