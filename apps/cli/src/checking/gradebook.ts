import { escapeUnsafe, guardFormula } from '@parlor/delimited';
import { stringify } from 'csv-stringify/sync';
import stringWidth from 'string-width';
import { cell } from '../console/terminal/cell.js';
import type { Report, Student } from './check-class.js';
import { faultAsJson, summarise } from './describe-fault.js';

type Text = AsyncGenerator<string, void, void>;

/** Who is being checked, and with which scripts. */
interface Exam {
  readonly seed: number;
  readonly students: readonly Student[];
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

  const mishaps: string[] = [];
  let [checked, passed] = [0, 0];
  for await (const { name, isPassed, fault } of reports) {
    if (checked++ === 0) yield `Seed: ${seed}\n${row('Student', [...isPassed.keys()])}`;
    yield row(
      name,
      [...isPassed].map(([topic, isOk]) => (isOk ? 'pass' : 'FAIL').padEnd(topic.length)),
    );
    if (!fault) passed++;
    else if (fault.verdict !== 'wrong')
      mishaps.push(`${escapeUnsafe(name)}: ${summarise(fault)}\n`);
  }
  yield `\n${mishaps.join('')}${passed} of ${checked} passed.`;
  yield passed < checked ? ` To see a fault, check in that folder with --seed ${seed}.\n` : '\n';
}

async function* asCsv(reports: AsyncIterable<Report>, { seed }: Exam): Text {
  let isFirst = true;
  for await (const { name, isPassed, fault } of reports) {
    const marks = [...isPassed].map(([topic, isOk]) => [topic, isOk ? 'pass' : 'fail'] as const);
    const student = guardFormula(escapeUnsafe(name));
    const record = {
      student,
      ...Object.fromEntries(marks),
      verdict: fault?.verdict ?? 'pass',
      seed,
    };
    // The byte order mark tells Excel that the names are UTF-8.
    yield stringify([record], { header: isFirst, bom: isFirst, quoted_match: /;/ });
    isFirst = false;
  }
}

async function* asJson(reports: AsyncIterable<Report>, { seed }: Exam): Text {
  const all: Report[] = [];
  for await (const report of reports) all.push(report);
  const students = all.map(({ name, isPassed, fault }) => ({
    name,
    topics: Object.fromEntries(isPassed),
    ...faultAsJson(fault),
  }));
  yield `${JSON.stringify({ seed, passed: all.every(({ fault }) => !fault), students })}\n`;
}
