import { defaultClientConditions, defineConfig } from 'vite';

export default defineConfig({
  // Relative addresses, so that the built folder works wherever it is served from.
  base: './',
  resolve: { conditions: ['parlor-source', ...defaultClientConditions] },
  build: {
    // The page's security policy allows no data: addresses.
    assetsInlineLimit: 0,
    license: { fileName: 'THIRD-PARTY-NOTICES.txt' },
    // The app is one script, so this would only add code that the notices do not cover.
    modulePreload: false,
  },
});
