import { ESLint } from 'eslint';
import tseslint from 'typescript-eslint';
import { expect, test } from 'vitest';
import { inRepo } from '../apps/cli/test/helpers/run.js';

// The planted files are not on disk, so the rules that need types are off.
const eslint = new ESLint({ cwd: inRepo(''), overrideConfig: tseslint.configs.disableTypeChecked });

async function breaches(place, code) {
  const file = place.endsWith('.ts') ? place : `${place}/planted.ts`;
  const [{ messages }] = await eslint.lintText(code, { filePath: inRepo(file) });
  return messages
    .filter(({ ruleId }) => ruleId === null || /^(import-x|no-restricted)/.test(ruleId))
    .map(({ ruleId }) => ruleId);
}

test.each([
  ['packages/jumanji/src', "import '@parlor/tournament';"],
  ['packages/jumanji/src', "import '../../tournament/src/index.js';"],
  ['packages/jumanji/src', "await import('@parlor/tournament');"],
  ['packages/jumanji/src', "import 'node:fs';"],
  ['packages/jumanji/src', "import 'fs';"],
  ['packages/jumanji/src', "import 'vitest';"],
  ['packages/dice/src', "export * from '@parlor/transducer';"],
  ['packages/circle-array/src', "import '@parlor/circle-linked';"],
  ['packages/circle-game/src', "import '@parlor/circle-array';"],
  ['packages/circle-contract/src', "import './suite/index.js';"],
  ['packages/tournament/src', 'console.log(1);'],
  ['packages/tournament/src', 'process.exit();'],
  ['packages/tournament/src', 'globalThis.process.exit();'],
  ['packages/tournament/src', 'Date.now();'],
  ['packages/tournament/src', 'Math.random();'],
  ['packages/input/src', "import '@parlor/delimited';"],
  ['packages/delimited/src', "import '@parlor/dice';"],
  ['packages/circle-game/src', "import '@parlor/checks';"],
  ['packages/dice/src/shuffled.ts', "export { seededDice } from './index.js';"],
  ['apps/cli/src/grading', "import '@parlor/checks/circle';"],
  ['apps/cli/src/grading', "import '../variants/circle/assignment.js';"],
  ['apps/cli/src/console', "import '@parlor/grader';"],
  ['apps/cli/src/console', "import '../grading/check.js';"],
  ['apps/grader/src/run', "import '../build/builder.js';"],
  ['apps/grader/src/submissions', "import '../run/runner.js';"],
  ['apps/grader/src/marks', "import '../reports/feedback.js';"],
  ['apps/grader/src/reports', "import type { Job } from '../grade-class/worker.js';"],
  ['apps/grader/src/marks', "import '../../../cli/src/console/failure.js';"],
  ['apps/grader/src/marks', "import '@parlor/checks/circle';"],
  ['apps/grader/src/marks', "process.stderr.write('');"],
  ['apps/cli/src/variants/circle', "import '../circle-array/main.js';"],
  ['apps/cli/src', "import 'vitest';"],
  ['apps/cli/src/console', "import '@parlor/jumanji';"],
  ['apps/cli/src/console', "import '../menu.js';"],
  ['apps/cli/src/console/saving', "import '../../menu.js';"],
  ['apps/cli/src/variants/circle-array', "import '@parlor/circle-linked';"],
  ['apps/cli/src/variants/jumanji', "await import('../tournament/command.js');"],
  ['apps/web/src/shell', "import '@parlor/jumanji';"],
  ['apps/web/src/circle', "import '../jumanji/room.js';"],
])('ESLint keeps %s from %s', async (folder, code) => {
  expect(await breaches(folder, code)).toContainEqual(
    expect.stringMatching(/^(import-x|no-restricted)/),
  );
});

test.each([
  ['packages/jumanji/src', "import '@parlor/transducer';"],
  ['apps/grader/src/marks', "import '../build/builder.js';"],
  ['apps/cli/src/variants/circle-array', "import '../circle/command-interface.js';"],
])('ESLint lets %s %s', async (folder, code) => {
  expect(await breaches(folder, code)).toEqual([]);
});
