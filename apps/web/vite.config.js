import { defaultClientConditions, defineConfig } from 'vite';

export default defineConfig({
  // Relative addresses, so that the built folder works wherever it is served from.
  base: './',
  resolve: { conditions: ['parlor-source', ...defaultClientConditions] },
  // The page's security policy allows no data: addresses.
  build: { assetsInlineLimit: 0 },
});
