import { fileURLToPath } from 'node:url';
import { mergeConfig } from 'vitest/config';
import usual from '../vitest.config.js';

const CONTRACT = fileURLToPath(new URL('../packages/circle-contract/src', import.meta.url));

export default mergeConfig(usual, {
  test: { include: ['scripts/own-lists.js'] },
  // A list anywhere on the disk may import the contract, without installing it.
  resolve: {
    alias: [
      { find: /^@parlor\/circle-contract(\/suite)?$/, replacement: `${CONTRACT}$1/index.ts` },
    ],
  },
});
