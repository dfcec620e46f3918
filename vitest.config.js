import { fileURLToPath } from 'node:url';
import { defineConfig } from 'vitest/config';

export default defineConfig({
  // Tests read the other packages' source, so none of them waits for a build.
  ssr: { resolve: { conditions: ['parlor-source', 'node'] } },
  test: {
    setupFiles: [fileURLToPath(new URL('scripts/seed-property-tests.js', import.meta.url))],
    // A guard against hangs, wide enough for a busy machine. No test asserts a speed.
    testTimeout: 120_000,
  },
});
