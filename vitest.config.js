import { availableParallelism } from 'node:os';
import { fileURLToPath } from 'node:url';
import { defaultExclude, defineConfig } from 'vitest/config';

/** Suites that run whole programs, or very many cases. `--mode slow` runs these, and only these. */
const SLOW = '**/*.slow.test.ts';
/** A zip runs the test of its main. Here, that is one of the slow ones. */
const MAINS = '**/variants/*/main.test.ts';
/** Everywhere else these are left out, so that a skip always means that something is missing. */
const FOR_WINDOWS = process.platform === 'win32' ? [] : ['**/windows.test.ts'];

/** `.ci/run` installs all that the tests need, and sets this. */
const failOnSkips = {
  onTestCaseResult(test) {
    if (!process.env.PARLOR_NO_SKIPS || test.result().state !== 'skipped') return;
    process.stderr.write(`Error: This test was skipped: ${test.fullName}\n`);
    process.exitCode = 1;
  },
};

export default defineConfig(({ mode }) => ({
  // Tests read the other packages' source, so none of them waits for a build.
  ssr: { resolve: { conditions: ['parlor-source', 'node'] } },
  test: {
    ...(mode === 'slow' && { include: [SLOW, MAINS] }),
    // A submission that is unzipped in out/ has copies of our tests.
    exclude: [...defaultExclude, 'out/**', ...FOR_WINDOWS, ...(mode === 'slow' ? [] : [SLOW])],
    reporters: ['default', failOnSkips],
    setupFiles: [fileURLToPath(new URL('scripts/seed-property-tests.js', import.meta.url))],
    // Many tests wait for a process, so even two cores have room for two files at once.
    maxWorkers: Math.max(2, availableParallelism() - 1),
    // A guard against hangs, wide enough for a busy machine. No test asserts a speed.
    testTimeout: 120_000,
  },
}));
