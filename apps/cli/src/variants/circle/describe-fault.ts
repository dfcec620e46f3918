import type { Check } from '@parlor/checks';
import type { CircleReport, Fault } from '@parlor/checks/circle';
import { escapeUnsafe } from '@parlor/input';
import { isNarrow } from '../../console/screen.js';
import { cell } from '../../console/terminal/cell.js';
import type { Report } from '../../grading/checking/gradebook.js';

const HEADLINES: Readonly<Record<Fault['verdict'], string>> = {
  wrong: 'The turns are wrong.',
  crashed: 'The program crashed.',
  hung: 'The program hung.',
  flooded: 'The program flooded its output.',
  'not-started': 'The program did not start.',
};

const EXCUSED = 'Not run, so that a fault above does not count twice.';

const COLUMN = 30;
const ERROR_LINES = 5;

/** What went wrong, in a sentence or two. */
export function summarise(fault: Fault): string {
  return `${isOfWording(fault) ? 'The wording is wrong.' : HEADLINES[fault.verdict]} ${fault.reason}`;
}

function isOfWording({ verdict, isOrderWrong }: Fault): boolean {
  return verdict === 'wrong' && !isOrderWrong;
}

/** The script, then the turns that were expected beside those that were taken. */
export function describeFault(fault: Fault): string {
  if (fault.verdict === 'not-started' || isOfWording(fault)) return summarise(fault);
  const lastErrors = fault.errors
    .replaceAll('\t', '  ')
    .trimEnd()
    .split(/\r?\n/)
    .slice(-ERROR_LINES);
  return [
    summarise(fault),
    `The shortest script found that shows it:\n${indented(fault.script)}`,
    sideBySide(fault),
    fault.errors.trim() &&
      `Its standard error ended with:\n${indented(lastErrors.map(escapeUnsafe))}`,
  ]
    .filter(Boolean)
    .join('\n\n');
}

function sideBySide({ expected, actual }: Fault): string {
  const rows = Array.from({ length: Math.max(expected.length, actual.length) }, (_, at) => {
    const [left = '(nothing)', right = '(nothing)'] = [expected[at], actual[at]];
    const mark = left === right ? '' : '<- differs';
    if (isNarrow())
      return `Turn ${at + 1} ${mark}\n  Expected: ${left}\n  Actual:   ${escapeUnsafe(right)}`;
    return `${String(at + 1).padStart(4)}  ${cell(left, COLUMN)}${cell(escapeUnsafe(right), COLUMN)}${mark}`.trimEnd();
  });
  return rows.length === 0 || isNarrow()
    ? rows.join('\n')
    : [`Turn  ${cell('Expected', COLUMN)}Actual`, ...rows].join('\n');
}

function indented(lines: readonly string[]): string {
  return lines.map((line) => `  ${line}`).join('\n');
}

export function checksOf({ faults, isMixedExcused }: CircleReport): Check[] {
  return Array.from(faults, ([id, fault]) =>
    fault
      ? { id, result: 'fail', reason: summarise(fault), evidence: describeFault(fault) }
      : {
          id,
          result: 'pass',
          reason: id === 'mixed' && isMixedExcused ? EXCUSED : '',
          evidence: '',
        },
  );
}

/** The keys that every report on one program has. */
export function reportAsJson(report: CircleReport): Report['result'] & Record<string, unknown> {
  const more = { checks: checksOf(report), notes: report.notes };
  if (!report.first)
    return { passed: true, verdict: 'pass', script: [], expected: [], actual: [], ...more };
  const { verdict, script, expected, actual, reason } = report.first;
  return { passed: false, verdict, script, expected, actual, reason, ...more };
}
