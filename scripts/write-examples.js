// Writes the examples of docs/library.md into a folder, so that tests can run them. An example is
// a block of TypeScript whose first line is a comment with its file name.
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';

const page = readFileSync(new URL('../docs/library.md', import.meta.url), 'utf8');
for (const [, code, name] of page.matchAll(/^```ts\n(\/\/ (\S+\.ts)\n.*?)^```$/gms)) {
  writeFileSync(join(process.argv[2], name), code);
}
