import { mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { join, relative } from 'node:path';
import { pack } from './pack.js';
import { ROOT } from './repository.js';
import { VARIANTS } from './variants.js';

const chosen = process.argv.slice(2);
if (chosen.some((name) => !VARIANTS.has(name))) {
  console.error(
    `Error: Name any of these variants, or none for all: ${[...VARIANTS.keys()].join(' ')}`,
  );
  process.exit(2);
}

mkdirSync(join(ROOT, 'out'), { recursive: true });
for (const [name, variant] of VARIANTS) {
  if (chosen.length > 0 && !chosen.includes(name)) continue;
  const zip = join(ROOT, 'out', `${name}.zip`);
  // An older zip must not be handed in for one that failed.
  rmSync(zip, { force: true });
  try {
    writeFileSync(zip, await pack(name, variant));
    console.log(`Wrote ${relative('.', zip)}`);
  } catch (error) {
    console.error(`Error: ${name}: ${(error as Error).message}`);
    process.exitCode = 1;
  }
}
