// grades.csv
import { labelOf } from '@parlor/checks';
import { writeTable } from '@parlor/delimited';
import { escapeUnsafe } from '@parlor/input';
import { partsOf, type Mark, type MarkSheet } from '../marks/mark.js';
import { reasonOf } from './words.js';

type Cell = string | number | null;
type GradesColumn = readonly [title: string, cellOf: (mark: Mark) => Cell];

const WHO_AND_MARK: readonly GradesColumn[] = [
  ['student', ({ name }): Cell => escapeUnsafe(name)],
  ['id', ({ id }): Cell => id],
  ['late', ({ late }): Cell => (late ? 'yes' : 'no')],
  ['points', ({ points }): Cell => points],
  ['out of', ({ outOf }): Cell => outOf],
];
const CHECKS_TOTAL: GradesColumn = ['checks', ({ checked }): Cell => checked.points];
const WHY: readonly GradesColumn[] = [
  ['reason', reasonOf],
  ['notes', ({ notes }): Cell => escapeUnsafe(notes.join(' | '))],
  ['adjust', ({ adjust }): Cell => adjust || null],
  ['late penalty', ({ latePenalty }): Cell => latePenalty || null],
  ['comment', ({ comment }): Cell => comment],
];

export function gradesOf({ rubric, marks }: MarkSheet): string {
  const taken = [...WHO_AND_MARK, CHECKS_TOTAL, ...WHY].map(([title]) => title);
  const parts = rubric.byHand.map(({ name }, at): GradesColumn => [
    taken.includes(name.toLowerCase()) ? `${name} (by hand)` : name,
    (mark): Cell => partsOf(mark)[at]?.points ?? null,
  ]);
  const checks = Object.keys(rubric.points).map((id): GradesColumn => [
    id,
    (mark): Cell => resultIn(mark, id),
  ]);
  const byHand = parts.length > 0 ? [CHECKS_TOTAL, ...parts] : [];
  const columns = [...WHO_AND_MARK, ...byHand, ...checks, ...WHY];
  const rows = marks.map((mark) => columns.map(([, cellOf]) => cellOf(mark) ?? ''));
  return writeTable([columns.map(([title]) => title), ...rows]);
}

function resultIn({ checks, items }: Mark, id: string): string {
  const [item, verdict] = [items.find((it) => it.name === id), checks.find((it) => it.id === id)];
  if (item?.kind === 'overruled check') return `${item.points} by hand`;
  return verdict?.result === 'pass' ? labelOf(verdict) : (verdict?.result ?? '');
}
