import type { Fault } from '@parlor/checks/circle';
import { escapeUnsafe } from '@parlor/input';
import { cell } from '../../console/terminal/cell.js';
import type { Report } from '../../grading/gradebook.js';

const HEADLINES: Readonly<Record<Fault['verdict'], string>> = {
  wrong: 'The turns are wrong.',
  crashed: 'The program crashed.',
  hung: 'The program hung.',
  flooded: 'The program flooded its output.',
  'not-started': 'The program did not start.',
};

const COLUMN = 30;
const ERROR_LINES = 5;

/** What went wrong, in a sentence or two. */
export function summarise({ verdict, reason }: Fault): string {
  return `${HEADLINES[verdict]} ${reason}`;
}

/** The script, then the turns that were expected beside those that were taken. */
export function describeFault(fault: Fault): string {
  if (fault.verdict === 'not-started') return summarise(fault);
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
    return `${String(at + 1).padStart(4)}  ${cell(left, COLUMN)}${cell(escapeUnsafe(right), COLUMN)}${mark}`.trimEnd();
  });
  return rows.length === 0 ? '' : [`Turn  ${cell('Expected', COLUMN)}Actual`, ...rows].join('\n');
}

function indented(lines: readonly string[]): string {
  return lines.map((line) => `  ${line}`).join('\n');
}

/** The keys that every report on one program has. */
export function faultAsJson(fault: Fault | undefined): Report['result'] & Record<string, unknown> {
  if (!fault) return { passed: true, verdict: 'pass', script: [], expected: [], actual: [] };
  const { verdict, script, expected, actual, reason } = fault;
  return { passed: false, verdict, script, expected, actual, reason };
}
