import type { Assignment, LoadAssignment } from '@parlor/grader';
import { quote } from '@parlor/input';
import type { Option } from 'commander';
import type { Listing } from '../console/commands/listing.js';
import { Failure } from '../console/failure.js';

/** A game's listing, if it has an assignment to check and grade. */
export interface GradedListing extends Listing {
  readonly assignment: AssignmentListing;
}

/** What the command line knows of an assignment before it is chosen. */
export interface AssignmentListing {
  readonly id: string;
  /** What `--timeout` means for its check, and its default. */
  readonly timeout: { readonly is: string; readonly usual: number };
  /** Its check's own flags. */
  readonly options: () => Option[];
  /** Reads the files that those flags name. */
  readonly load: (flags: object) => Promise<Assignment>;
}

export function assignmentsOf(games: readonly Listing[]): AssignmentListing[] {
  const isGraded = (game: Listing): game is GradedListing => 'assignment' in game;
  return games.filter(isGraded).map(({ assignment }) => assignment);
}

export function loaderOf(assignments: readonly AssignmentListing[]): LoadAssignment {
  return (id, flags) => {
    const listing = assignments.find((it) => it.id === id);
    if (!listing) throw new Failure(`Error: There is no assignment ${quote(id)}.`);
    return listing.load(flags);
  };
}
