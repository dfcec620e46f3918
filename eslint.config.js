import js from '@eslint/js';
import { defineConfig, globalIgnores } from 'eslint/config';
import tseslint from 'typescript-eslint';
import { layers } from './scripts/layers.js';

export default defineConfig(
  globalIgnores(['**/dist/', '**/cases/', 'out/', '.tools/']),
  js.configs.recommended,
  {
    files: ['**/*.js'],
    languageOptions: { globals: { process: 'readonly', URL: 'readonly' } },
  },
  { files: ['**/*.cjs'], languageOptions: { globals: { process: 'readonly' } } },
  { files: ['**/*.{ts,tsx}'], extends: [tseslint.configs.strict] },
  {
    files: ['{packages,apps}/*/{src,build}/**/*.{ts,tsx}'],
    ignores: ['**/*.test.ts'],
    extends: [tseslint.configs.recommendedTypeChecked],
    languageOptions: {
      parserOptions: {
        project: ['./tsconfig.json', './apps/*/tsconfig.json'],
        tsconfigRootDir: import.meta.dirname,
      },
    },
    rules: {
      '@typescript-eslint/explicit-function-return-type': 'error',
      '@typescript-eslint/explicit-module-boundary-types': 'error',
    },
  },
  {
    // These fill their own arrays and index them in tight loops, where a check would only add noise.
    files: ['packages/tournament/src/odds/**/*.ts', 'packages/jumanji/src/game/simulation.ts'],
    rules: { '@typescript-eslint/no-non-null-assertion': 'off' },
  },
  layers,
);
