import type { Answers, Check, CheckOptions, Runner } from '@parlor/checks';
import type { Finding } from '@parlor/input';
import type { Option } from 'commander';
import type { Listing } from '../console/commands/listing.js';

/** A game's listing, if it has an assignment to grade. */
export interface GradedListing extends Listing {
  readonly assignment: Assignment;
}

export function assignmentsOf(games: readonly Listing[]): Assignment[] {
  const isGraded = (game: Listing): game is GradedListing => 'assignment' in game;
  return games.filter(isGraded).map(({ assignment }) => assignment);
}

/** What `parlor grade` knows of a game before it is chosen. */
export interface Assignment {
  readonly id: string;
  /** What `--timeout` means for its check, and its default. */
  readonly timeout: { readonly is: string; readonly usual: number };
  /** Its check's own flags. */
  readonly options: () => Option[];
  /** Reads the files that those flags name. */
  readonly examiner: (flags: object) => Promise<Examiner>;
}

/** What an assignment asks for that running a program cannot show. Each is a note, and never points. */
export interface Expectations {
  readonly classes: readonly string[];
  /** Whole names, or endings such as `.pdf`. A `makefile` is asked only of C and C++. */
  readonly files: readonly string[];
  /** Names that the code must not use, such as `std::queue`. */
  readonly forbidden: readonly string[];
}

/** What checking one program found. */
export interface Findings {
  readonly checks: readonly Check[];
  readonly notes: readonly string[];
}

/** How one assignment is checked and marked. */
export interface Examiner<Found extends Findings = Findings> {
  /** The usual worth of `build` and of each check, in order. */
  readonly points: Readonly<Record<string, number>>;
  readonly expected: Expectations;
  /** Why the rubric may not name a check that the assignment has, by its id. */
  readonly notRun?: Readonly<Record<string, string>>;
  readonly readAnswers?: (bytes: Uint8Array, remark: (finding: Finding) => void) => Answers;
  readonly check: (run: Runner, options: CheckOptions) => Promise<Found>;
}
