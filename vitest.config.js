import { availableParallelism } from 'node:os';
import { fileURLToPath } from 'node:url';
import { defaultExclude, defineConfig } from 'vitest/config';

export default defineConfig({
  // Tests read the other packages' source, so none of them waits for a build.
  ssr: { resolve: { conditions: ['parlor-source', 'node'] } },
  test: {
    // A submission that is unzipped in out/ has copies of our tests.
    exclude: [...defaultExclude, 'out/**'],
    setupFiles: [fileURLToPath(new URL('scripts/seed-property-tests.js', import.meta.url))],
    // Many tests wait for a process, so even two cores have room for two files at once.
    maxWorkers: Math.max(2, availableParallelism() - 1),
    // A guard against hangs, wide enough for a busy machine. No test asserts a speed.
    testTimeout: 120_000,
  },
});
