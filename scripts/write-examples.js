// Writes the examples of a page of the manual into a folder, so that tests can run them. An example is a
// block of code under a line with its path, as in `my-list.ts`, or Add to `games.ts`.
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';

const EXAMPLE = /^(Add to )?`(\S+)`\n\n```\w+\n(.*?)^```$/gms;

const [page, folder] = process.argv.slice(2);
for (const [, isAdded, path, code] of readFileSync(page, 'utf8').matchAll(EXAMPLE)) {
  mkdirSync(dirname(join(folder, path)), { recursive: true });
  writeFileSync(join(folder, path), code, { flag: isAdded ? 'a' : 'w' });
}
