import { mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { join, relative } from 'node:path';
import { VARIANTS } from '../../cli/build/variants.js';
import { pack } from './pack.js';
import { ROOT } from './repository.js';

const chosen = process.argv.slice(2);
if (chosen.some((name) => !VARIANTS.includes(name))) {
  console.error(`Error: Name any of these variants, or none for all: ${VARIANTS.join(' ')}`);
  process.exit(2);
}

mkdirSync(join(ROOT, 'out'), { recursive: true });
for (const name of chosen.length > 0 ? chosen : VARIANTS) {
  const zip = join(ROOT, 'out', `${name}.zip`);
  // An older zip must not be handed in for one that failed.
  rmSync(zip, { force: true });
  try {
    writeFileSync(zip, await pack(name));
    console.log(`Wrote ${relative('.', zip)}`);
  } catch (error) {
    console.error(`Error: ${name}: ${(error as Error).message}`);
    process.exitCode = 1;
  }
}
