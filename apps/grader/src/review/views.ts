// What the review page is sent.
import type { Findings, WholeRun } from '../assignment.js';
import type { Mark, MarkSheet } from '../marks/mark.js';

export interface ClassView {
  /** Stands for the folder, so that a tab that was left open cannot edit another class. */
  readonly folder: string;
  readonly version: string;
  /** Left out if the page has this version. Its marks have no evidence. */
  readonly sheet?: MarkSheet;
  /** With the sheet: the roster's names for each student or group. */
  readonly people?: readonly (readonly [stem: string, names: readonly string[]])[];
  /** Why the folder cannot be read, or its files cannot be written. */
  readonly fault?: string;
  /** Whether grades.csv and the rest have every decision in them. */
  readonly isWritten: boolean;
  readonly warnings: readonly string[];
}

export interface StudentView extends Findings, Pick<Mark, 'stem' | 'handIn' | 'skipped'> {
  readonly runs: readonly WholeRun[];
  readonly files: readonly WorkFile[];
  readonly parts: readonly PartView[];
}

export interface WorkFile {
  readonly path: string;
  readonly kind: 'text' | 'pdf' | 'image' | 'other';
}

export interface PartView {
  readonly name: string;
  readonly asks?: string;
  /** Where it probably is, the likeliest first. */
  readonly places: readonly Place[];
}

export interface Place {
  readonly file: string;
  readonly line?: number;
}

export type EditResult =
  /** On a `clash`, the field or the hand-in has changed since the edit was made. */
  | { readonly kind: 'saved' | 'clash'; readonly mark: Mark }
  | { readonly kind: 'refused'; readonly reason: string };
