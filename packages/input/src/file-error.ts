import { escapeUnsafe } from './safe-text.js';

const LABELS = { error: 'Error', warning: 'Warning', note: 'Note' } as const;

/** A fault, warning or note about a file. It has no line when it is about the whole file. */
export interface Finding {
  readonly severity: 'error' | 'warning' | 'note';
  readonly line?: number;
  readonly message: string;
}

/** Thrown for a file that cannot be used, with the faults that were found. */
export class FileError extends Error {
  override readonly name: string = 'FileError';
  readonly faults: readonly Finding[];

  constructor(faults: readonly Finding[]) {
    super(faults.map(describeFinding).join('\n'));
    this.faults = faults;
  }

  /** An error with a single fault. */
  static of(message: string, line?: number): FileError {
    return new FileError([{ severity: 'error', line, message }]);
  }
}

/** A finding in one line: "line 3: ...". */
export function describeFinding({ line, message }: Finding): string {
  return line === undefined ? message : `line ${line}: ${message}`;
}

/** A finding as the apps show it: "Error: deck.csv: line 3: ...". */
export function describeFindingIn(fileName: string, finding: Finding): string {
  return `${LABELS[finding.severity]}: ${escapeUnsafe(fileName)}: ${describeFinding(finding)}`;
}
