import { fileURLToPath } from 'node:url';
import { mergeConfig } from 'vitest/config';
import usual from '../vitest.config.js';

const PACKAGES = fileURLToPath(new URL('../packages', import.meta.url));

export default mergeConfig(usual({}), {
  test: { include: ['scripts/own-lists.js'] },
  // A list anywhere on the disk may import a contract, without installing it.
  resolve: {
    alias: [
      {
        find: /^@parlor\/(circle-contract|tournament)(\/suite)?$/,
        replacement: `${PACKAGES}/$1/src$2/index.ts`,
      },
    ],
  },
});
