// What Parlor must know of a course site. Each site is one file in this folder.

export interface Site {
  readonly name: string;
  /** How its gradebook is known, for a message. */
  readonly gradebookIs: string;
  readonly makesFolders: boolean;
  /** Reads a name at the top of a download. `knownIds` settle one that can be read in two ways. */
  readonly readName: (name: string, knownIds: ReadonlySet<string>) => SiteName | undefined;
  /** Whether two names that come with one id may be one author's. Without this, they always are. */
  readonly couldBeOne?: (name: string, otherName: string) => boolean;
  /** Undoes the site's renaming of one student's files. `code` is all that may refer to them. */
  readonly restoreNames?: (oldestFirst: readonly string[], code: string) => Restored[];
  /** The files that take a student's feedback back to them, given whom the gradebook says their work counts for. */
  readonly feedbackFilesFor: (sender: Sender, people: readonly Person[] | undefined) => Delivery;
  /** Gives nothing if the table is not this site's. Throws a `FileError`. */
  readonly readGradebook: (table: Table, wanted: WantedColumn) => Gradebook | undefined;
}

/** Whose work something is. */
export interface Author {
  readonly name: string;
  /** The course site's id for the student or the group. Ids of two sites have nothing in common. */
  readonly id: string | null;
  readonly site: string | null;
}

export interface Sender extends Author {
  /** What the download calls their files, on a site that numbers them. */
  readonly uploads?: readonly string[];
}

export type FileKind = 'text' | 'zip' | 'tar' | 'tgz' | 'pdf';

/** The names that feedback must have in the site's zip, or why it can have none. */
export type Delivery =
  { readonly names: readonly string[]; readonly kind: FileKind } | { readonly whyNot: string };

/** What a name at the top of a download says. */
export interface SiteName extends Author {
  /** Nothing, if this site's names do not say. */
  readonly isLate?: boolean;
  /** What the student called it. Moodle's folders have no name of their own. */
  readonly ownName: string;
  /** A later file has a higher one, on a site that numbers them. */
  readonly fileId?: number;
  /** Its numbers are so small that it may be anyone's file, such as `input_1_2_a.txt`. */
  readonly isDoubtful?: boolean;
}

export function latestFirst(
  one: Pick<SiteName, 'fileId'>,
  other: Pick<SiteName, 'fileId'>,
): number {
  return (other.fileId ?? 0) - (one.fileId ?? 0);
}

/** A file's own name, and the earlier uploads of it, which do not count. */
export interface Restored {
  readonly file: string;
  readonly name: string;
  readonly replaces: readonly string[];
}

export type Row = readonly string[];

export interface Table {
  readonly rows: readonly Row[];
  readonly separator: string;
}

export interface WantedColumn {
  readonly assignment: string;
  /** The title that `--column` gave. */
  readonly asked: string | undefined;
}

/** A gradebook as its site imports it, but for the marks. Rows and columns count from 0. */
export interface Gradebook extends Table {
  readonly site: string;
  readonly people: readonly Person[];
  /** Where the marks go. */
  readonly column: number;
  /** What the site thinks that the assignment is out of. */
  readonly outOf: string;
  /** The row that takes our maximum, if the site has none. */
  readonly outOfRow?: number;
  readonly takesByteOrderMark: boolean;
  /** Where a comment goes, and how it must be written there. None on a site that imports no comments. */
  readonly comments?: { readonly column: number; readonly cellFor: (comment: string) => string };
  /** Whether a late policy of the course's own comes on top of an imported mark. */
  readonly mayPenaliseToo?: boolean;
  /** Why it takes no marks at all. */
  readonly refusal?: string;
  /** Whom each of this site's hand-ins counts for: one person, a group or nobody. */
  readonly peopleOf: (authors: readonly Author[]) => (author: Author) => Person[];
  /** Whether two authors with one id are a group, before and after it was renamed. */
  readonly isRenamedGroup?: (earlier: Author, later: Author) => boolean;
  /** What the grader should know, given whom each hand-in counts for. */
  readonly warningsOn: (matches: readonly Match[]) => Warning[];
}

export interface Person {
  readonly row: number;
  readonly id: string;
  readonly name: string;
  /** What else a folder of theirs may be called: a login, an email address or another id. */
  readonly logins: readonly string[];
  /** Nothing, if the gradebook does not say. */
  readonly isLate?: boolean;
  /** Why their cell must stay as it is, as in "it is locked". */
  readonly closedAs?: string;
}

export interface Match {
  readonly author: Author;
  readonly people: readonly Person[];
}

/** It is given only if it is about somebody, or has no `about`. */
export interface Warning {
  readonly text: string;
  readonly about?: readonly { readonly name: string; readonly id?: string | null }[];
}
