import type { Commands } from './building/build.js';
import type { CheckFlags } from './checking/command.js';

/** The flags of `parlor grade`, besides those that only one assignment has. */
export interface GradeFlags extends CheckFlags, Commands {
  readonly out?: string;
  readonly one?: string;
  readonly gradescope?: string;
  readonly gradescopeResults?: string;
  readonly jobs?: number;
  readonly rubric?: string;
  readonly roster?: string;
  readonly column?: string;
  readonly sandbox: boolean;
}
