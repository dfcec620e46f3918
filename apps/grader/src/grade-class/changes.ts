// What a run did to a folder that held marks already.
import { escapeUnsafe } from '@parlor/input';
import { groupBy } from '../support/group-by.js';
import { nothingDecided } from '../marks/decided.js';
import { markOf } from '../marks/mark-sheet.js';
import type { Mark, MarkSheet } from '../marks/mark.js';
import type { StudentRecord } from '../marks/record.js';
import { flagsOn } from '../reports/words.js';
import type { Outcome } from './grade-student.js';

/** A line for each student whose hand-in or mark has changed, or who is new, or whose hand-in was not used. */
export function describeChanges(outcomes: readonly Outcome[], sheet: MarkSheet): string[] {
  const isAllNew = outcomes.filter(({ before }) => !before).length === sheet.marks.length;
  const byStem = new Map(outcomes.map((outcome) => [outcome.stem, outcome]));
  return (isAllNew ? [] : sheet.marks).flatMap((mark) => {
    const outcome = byStem.get(mark.stem);
    const change = outcome && describeChange(outcome, mark, sheet);
    return change ? `${mark.label}: ${change}` : [];
  });
}

function describeChange(outcome: Outcome, mark: Mark, { rubric }: MarkSheet): string | undefined {
  const { stem, before } = outcome;
  const said = ({ points, checked }: Mark): string =>
    `${points ?? (checked.points === null ? 'no mark' : `${checked.points} on the checks`)}`;
  if (!before) return `new, with ${said(mark)}.`;
  if (outcome.kind === 'earlier')
    return `this is an earlier hand-in, so it was not used. To use it, delete .parlor/marks/${stem}.json first.`;
  if (outcome.kind === 'not graded again')
    return `it could not be graded again, so its last result stays. ${outcome.why}`;
  if (outcome.kind === 'unchanged') return undefined;
  const was = markOf(stem, before, rubric, { ...nothingDecided(stem), cells: new Map(mark.cells) });
  const move = `from ${said(was)} to ${said(mark)}${was.name === mark.name ? '' : `, once named ${was.name}`}.`;
  if (outcome.standing === 'later')
    return `${before.handIns.current ? 'a later hand-in' : 'other files or settings'}, ${move}`;
  return said(was) === said(mark) ? undefined : `graded again, ${move}`;
}

/** What may make a folder's marks unfair, or one student into two. */
export function warningsOnFolder(
  outcomes: readonly Outcome[],
  { marks }: MarkSheet,
  records: ReadonlyMap<string, StudentRecord>,
  flags: string,
): string[] {
  const inWords = (given: string): string => (given ? `"${given}"` : 'the usual settings');
  const unlike = groupBy(marks, ({ stem }) => records.get(stem)?.flags ?? flags)
    .filter(([theirs]) => theirs !== flags)
    .map(
      ([theirs, { length }]) =>
        `This run used ${inWords(flags)}, but ${length} in the folder had ${inWords(theirs)}. To treat all alike, give their downloads again.`,
    );
  const isNew = ({ stem }: Mark): boolean => outcomes.some((it) => it.stem === stem && !it.before);
  const doubled = groupBy(marks, ({ name }) => name.toLowerCase())
    .filter(([, same]) => same.length > 1 && same.some(({ id }) => id === null) && same.some(isNew))
    .map(
      ([, same]) =>
        `${same.map(({ label }) => label).join(' and ')} have a row each, as no id shows that they are one student. If they are, see "Late work and resubmissions" in Parlor’s docs/grading.md.`,
    );
  const flagged = marks
    .filter((mark) => flagsOn(mark).length > 0)
    .map((mark) => `${mark.label}: ${flagsOn(mark).join(' ')} Look at it with parlor review.`);
  return [...unlike, ...doubled, ...flagged].map(escapeUnsafe);
}
