import { join } from 'node:path';
import { expect, test } from 'vitest';
import { byItsOwnWord, gradeInProcess as grade, textIn } from '../../test/in-process.js';
import { writeResults } from './gradescope.js';

async function resultsOf(files) {
  const examine = async (job) => byItsOwnWord({ ...job, files: ['a.c'] });
  const { out, marks, sheet } = await grade(files, undefined, { examine });
  await writeResults(join(out, 'results.json'), marks[0], sheet);
  return JSON.parse(textIn(out, 'results.json'));
}

test('a fault loses its points', async () => {
  const { score, tests } = await resultsOf({ 'ada/a.c': 'fails limit' });
  expect([score, tests.find(({ name }) => name === 'limit').status]).toEqual([90, 'failed']);
});

test('a fault that shows without all that was handed in is left for a person', async () => {
  const { tests, output } = await resultsOf({ 'ada/a.c': 'fails limit', 'ada/final.rar': 'Rar!' });
  expect(tests.filter((it) => 'score' in it)).toEqual([]);
  expect(output).toContain('The other 100 are not lost');
});
