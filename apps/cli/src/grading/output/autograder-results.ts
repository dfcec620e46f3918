// The results that Gradescope reads.
import type { Check } from '@parlor/checks';
import type { MarkSheet } from '../marks/mark-sheet.js';
import type { Mark } from '../marks/mark.js';
import { writeWhole } from './write-whole.js';
import { describeSkipped, safeLines } from './words.js';

/** A check that could not be told gets no score, and the whole says that it is not final. */
export function writeResults(path: string, mark: Mark, { rubric }: MarkSheet): Promise<void> {
  const tests = Object.entries(rubric.points).map(([name, worth]) => {
    const check = mark.checks.find(({ id }) => id === name) ?? notRun(mark);
    const output = safeLines([check.reason, check.evidence].join('\n').trim());
    if (check.result === 'cannot-tell')
      return { name, max_score: worth, output: `Cannot tell. ${output}` };
    const isPass = check.result === 'pass';
    return {
      name,
      score: isPass ? worth : 0,
      max_score: worth,
      status: isPass ? 'passed' : 'failed',
      output,
    };
  });
  const lines = [
    ...(mark.points === null
      ? ['This is not your mark: some checks could not be told, and a person must look.']
      : []),
    ...mark.notes.map((note) => `Note: ${note}`),
    ...describeSkipped(mark.skipped).map((line) => `Not used: ${line}`),
  ];
  const score = mark.points ?? tests.reduce((sum, test) => sum + (test.score ?? 0), 0);
  const formats = { output_format: 'text', test_output_format: 'text' };
  return writeWhole(
    path,
    JSON.stringify({ score, output: safeLines(lines.join('\n')), ...formats, tests }),
  );
}

function notRun({ points }: Mark): Omit<Check, 'id'> {
  const reason = 'It was not run, as there was no program.';
  return { result: points === null ? 'cannot-tell' : 'fail', reason, evidence: '' };
}
