import { writeTable } from '@parlor/delimited';
import { escapeUnsafe } from '@parlor/input';
import stringWidth from 'string-width';
import { screenWidth } from '../../console/screen.js';
import { cell } from '../../console/terminal/cell.js';
import type { Skipped } from '../download/item.js';
import type { Student } from './students.js';

/** How a student did. */
export interface Report {
  readonly name: string;
  /** By check. */
  readonly isPassed: ReadonlyMap<string, boolean>;
  /** The keys of their entry in JSON. */
  readonly result: { readonly passed: boolean; readonly verdict: string };
  /** What the table says below it, of a program that did not run properly. */
  readonly remark?: string;
}

type Text = AsyncGenerator<string, void, void>;

/** Who is being checked, and with which seed. */
interface Exam {
  readonly seed: number;
  readonly students: readonly Student[];
  readonly skipped: readonly Skipped[];
  /** The checks that are not topics. The CSV has them last, and JSON only among its `checks`. */
  readonly lastColumns: readonly string[];
}

/** A class's reports as text, in pieces, so that each row shows as soon as it is known. */
export function gradebook(
  reports: AsyncIterable<Report>,
  exam: Exam,
  format: { readonly json?: boolean; readonly csv?: boolean },
): Text {
  if (format.json) return asJson(reports, exam);
  return format.csv ? asCsv(reports, exam) : asTable(reports, exam);
}

async function* asTable(reports: AsyncIterable<Report>, { seed, students }: Exam): Text {
  // Names are never cut short: two students' may differ only at the end.
  const names = ['Student', ...students.map(({ name }) => escapeUnsafe(name))];
  const width = Math.max(...names.map((name) => stringWidth(name)));
  const row = (name: string, cells: readonly string[]): string =>
    `${[cell(escapeUnsafe(name), width), ...cells].join('  ').trimEnd()}\n`;

  const remarks: string[] = [];
  let [checked, passed] = [0, 0];
  for await (const { name, isPassed, result, remark } of reports) {
    const heading = row('Student', [...isPassed.keys()]);
    const fits = stringWidth(heading) <= screenWidth();
    if (checked++ === 0) yield `Seed: ${seed}\n${fits ? heading : ''}`;
    const failed = [...isPassed.keys()].filter((topic) => !isPassed.get(topic));
    yield fits
      ? row(
          name,
          [...isPassed].map(([topic, isOk]) => (isOk ? 'pass' : 'FAIL').padEnd(topic.length)),
        )
      : `${escapeUnsafe(name)}: ${failed.length > 0 ? `FAIL ${failed.join(', ')}` : 'pass'}\n`;
    if (result.passed) passed++;
    if (remark) remarks.push(`${escapeUnsafe(name)}: ${remark}\n`);
  }
  yield `\n${remarks.join('')}${passed} of ${checked} passed.`;
  yield passed < checked ? ` To see a fault, check in that folder with --seed ${seed}.\n` : '\n';
}

async function* asCsv(reports: AsyncIterable<Report>, { seed, lastColumns }: Exam): Text {
  let isFirst = true;
  for await (const { name, isPassed, result } of reports) {
    const topics = [...isPassed.keys()].filter((id) => !lastColumns.includes(id));
    if (isFirst) yield writeTable([['student', ...topics, 'verdict', 'seed', ...lastColumns]]);
    isFirst = false;
    const mark = (id: string): string => (isPassed.get(id) ? 'pass' : 'fail');
    const row = [
      escapeUnsafe(name),
      ...topics.map(mark),
      result.verdict,
      seed,
      ...lastColumns.map(mark),
    ];
    yield writeTable([row], { isStart: false });
  }
}

async function* asJson(reports: AsyncIterable<Report>, { seed, skipped, lastColumns }: Exam): Text {
  const all: Report[] = [];
  for await (const report of reports) all.push(report);
  const students = all.map(({ name, isPassed, result }) => ({
    name,
    topics: Object.fromEntries([...isPassed].filter(([id]) => !lastColumns.includes(id))),
    ...result,
  }));
  yield `${JSON.stringify({ seed, passed: all.every(({ result }) => result.passed), students, skipped })}\n`;
}
