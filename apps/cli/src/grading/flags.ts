/** The flags of every check. */
export interface CheckFlags {
  readonly timeout: number;
  readonly seed?: number;
  readonly json?: boolean;
  readonly answers?: string;
  /** Only for `check`. */
  readonly replay?: number;
}

/** The flags of `parlor grade`, besides those that only one assignment has. */
export interface GradeFlags extends CheckFlags {
  readonly out?: string;
  readonly one?: string;
  readonly gradescope?: string;
  readonly gradescopeResults?: string;
  readonly printRubric?: boolean;
  readonly jobs?: number;
  readonly rubric?: string;
  readonly roster?: string;
  readonly column?: string;
  readonly build?: string;
  readonly run?: string;
  readonly sandbox: boolean;
}
