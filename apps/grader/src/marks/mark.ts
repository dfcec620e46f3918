// What a mark is, and how it adds up. The review page uses this too, so it imports nothing of Node's.
import type { CheckInfo, Verdict } from '@parlor/checks';
import { BUILD, buildResultOf, type Findings, type Rubric } from '../assignment.js';
import type { Skipped } from '../submissions/item.js';
import type { Author } from '../submissions/site.js';
import type { Cells } from './columns.js';
import type { Reviewed } from './record.js';

/** The marks of a whole folder. */
export interface MarkSheet {
  readonly title: string;
  readonly seed: number;
  readonly rubric: Rubric;
  readonly checks: readonly CheckInfo[];
  readonly notChecked: string;
  /** Those that a person must look at come first. */
  readonly marks: readonly Mark[];
  /** What the download holds that is no student's. */
  readonly strays: readonly Skipped[];
}

/** One student's row. */
export interface Mark extends Author, Findings, Score {
  /** Their name as it is shown: with their id, if another has that name too. */
  readonly label: string;
  /** What their own files are called, without an ending. */
  readonly stem: string;
  readonly seed: number;
  /** Those that it was checked with. */
  readonly flags?: string;
  readonly skipped: readonly Skipped[];
  /** Stands for the hand-in that counts. */
  readonly handIn: string;
  /** What the site's download calls its files. */
  readonly uploads?: readonly string[];
  /** Their cells in by-hand.csv. */
  readonly cells: readonly (readonly [column: string, value: string])[];
  readonly remarks: readonly Remark[];
  /** Stands for what a person would let stand: this hand-in, with these checks hidden by another fault. */
  readonly look: string;
  /** Whether they have. */
  readonly isLookedAt: boolean;
  /** Whether what a person decided was of an earlier hand-in, and has not been looked at since. */
  readonly isResubmitted: boolean;
  /** Their points that were given when the rubric had another maximum for them, until a person has looked. */
  readonly givenOutOf: Reviewed['givenOutOf'];
  /** What the review page had saved, before an older copy of by-hand.csv was saved over it. */
  readonly reverted: readonly { readonly column: string; readonly value: string }[];
}

/** A person's words on one line of a hand-in. */
export type Remark = Reviewed['remarks'][number];

export interface Score {
  /** The final mark. None while any item is undecided. */
  readonly points: number | null;
  readonly outOf: number;
  /** The checks' own total. */
  readonly checked: Pick<Score, 'points' | 'outOf'>;
  /** The rubric's checks, and then its parts. */
  readonly items: readonly ScoreItem[];
  readonly adjust: number;
  readonly late: boolean;
  readonly latePenalty: number;
  readonly comment: string;
}

export interface ScoreItem {
  readonly name: string;
  readonly kind: 'check' | 'overruled check' | 'part';
  readonly worth: number;
  readonly points: number | null;
}

export function score(
  findings: Pick<Findings, 'checks'> & { readonly isLate: boolean },
  rubric: Rubric,
  cells: Cells = new Map(),
): Score {
  const given = (column: string): number | null =>
    cells.has(column) ? Number(cells.get(column)) : null;
  const build = buildResultOf(findings);
  const earnedBy = (id: string, worth: number): number | null => {
    if (worth === 0 || build === 'fail') return 0;
    // What was found of a program that may not be all there counts only once a person says so.
    if (build !== 'pass' && !cells.has(BUILD.id)) return null;
    const result = findings.checks.find((it) => it.id === id)?.result;
    return result === 'pass' ? worth : result === 'fail' ? 0 : null;
  };
  const checks = Object.entries(rubric.points).map(([name, worth]): ScoreItem => {
    const kind = cells.has(name) ? 'overruled check' : 'check';
    return { name, kind, worth, points: given(name) ?? earnedBy(name, worth) };
  });
  const parts = rubric.byHand.map((it): ScoreItem => ({
    ...it,
    kind: 'part',
    points: given(it.name),
  }));
  const items = [...checks, ...parts];

  const { points: sum, outOf } = totalOf(items);
  const adjust = given('adjust') ?? 0;
  const late = cells.has('late') ? cells.get('late') === 'yes' : findings.isLate;
  const latePenalty = late ? sumOf([(outOf * rubric.latePercent) / 100]) : 0;
  const points = sum === null ? null : Math.max(0, sumOf([sum, adjust, -latePenalty]));
  const comment = cells.get('comment') ?? '';
  return { points, outOf, checked: totalOf(checks), items, adjust, late, latePenalty, comment };
}

function totalOf(items: readonly ScoreItem[]): Score['checked'] {
  const decided = items.flatMap(({ points }) => points ?? []);
  return {
    points: decided.length === items.length ? sumOf(decided) : null,
    outOf: sumOf(items.map(({ worth }) => worth)),
  };
}

export function maximumOf({ points, byHand }: Rubric): number {
  return sumOf([...Object.values(points), ...byHand.map(({ worth }) => worth)]);
}

/** Rounded, so that 0.1 and 0.2 make 0.3. */
function sumOf(points: readonly number[]): number {
  return Number(points.reduce((sum, worth) => sum + worth, 0).toFixed(6));
}

/** For where no person marks, as on Gradescope. */
export function checksAlone(mark: Mark): Mark {
  return { ...mark, ...mark.checked, latePenalty: 0 };
}

export function partsOf({ items }: Score): ScoreItem[] {
  return items.filter(({ kind }) => kind === 'part');
}

export function overruledOf({ items }: Score): ScoreItem[] {
  return items.filter(({ kind }) => kind === 'overruled check');
}

/** The verdicts that no person has overruled. */
export function standingChecksOf(mark: Mark): Verdict[] {
  return mark.checks.filter(({ id }) => !overruledOf(mark).some(({ name }) => name === id));
}

/** The checks that were lost only because another fault hid them, until a person has looked. */
export function hiddenChecksOf(mark: Mark): Verdict[] {
  const lost = standingChecksOf(mark).filter(isHidden);
  return mark.isLookedAt ? [] : lost;
}

export function isHidden({ result, after }: Verdict): boolean {
  return result === 'fail' && after !== undefined;
}

/** Whether a person should look, even if nothing is blank. */
export function isInDoubt(mark: Mark): boolean {
  return (
    mark.isResubmitted ||
    mark.givenOutOf.length + mark.reverted.length + hiddenChecksOf(mark).length > 0
  );
}

/** Whether a person is needed for more than the parts that everyone is marked on by hand. */
export function needsPerson(mark: Mark): boolean {
  return mark.checked.points === null || isInDoubt(mark);
}
