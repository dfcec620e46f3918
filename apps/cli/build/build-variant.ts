import spawn from 'cross-spawn';
import { join, relative } from 'node:path';
import { bundle, ROOT } from './bundle.js';
import { mainOf, packagesOf, VARIANTS } from './variants.js';

const [variant = '', ...extra] = process.argv.slice(2);
if (!VARIANTS.includes(variant) || extra.length > 0) {
  console.error(`Error: Name one variant: npm run build:variant -- ${VARIANTS.join('|')}`);
  process.exit(2);
}

const filters = (await packagesOf(variant)).map((name) => `--filter=${name}...`);
const { status } = spawn.sync('turbo', ['run', 'build', ...filters], {
  cwd: ROOT,
  stdio: 'inherit',
});
if (status !== 0) process.exit(status ?? 1);

const folder = join(ROOT, 'dist', variant);
await bundle({ entry: mainOf(variant), folder, packages: 'built', format: 'es' });
console.log(`Built ${variant}. Run it with: node ${relative('.', join(folder, 'bin/main.mjs'))}`);
