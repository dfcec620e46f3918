import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, test } from 'vitest';
import { inRepo } from '../../apps/cli/test/helpers/run.js';

const inFolder = (folder) => readdirSync(inRepo(folder)).map((name) => `${folder}/${name}`);
const PAGES = [
  'README.md',
  'CHANGELOG.md',
  ...inFolder('docs').filter((path) => path.endsWith('.md')),
  ...['apps', 'packages'].flatMap(inFolder).map((folder) => `${folder}/README.md`),
].filter((page) => existsSync(inRepo(page)));

function anchorsIn(path) {
  const headings = readFileSync(path, 'utf8').match(/(?<=^#+ ).*/gm);
  return headings.map((text) =>
    text
      .toLowerCase()
      .replace(/[^\w -]/g, '')
      .replaceAll(' ', '-'),
  );
}

test.each(PAGES)('every link in %s leads somewhere', (page) => {
  const links = readFileSync(inRepo(page), 'utf8').match(/(?<=\]\()(?!http)[^)]+/g) ?? [];
  const broken = links.filter((link) => {
    const [file, anchor] = link.split('#');
    const path = file ? join(dirname(inRepo(page)), file) : inRepo(page);
    return !existsSync(path) || (anchor && !anchorsIn(path).includes(anchor));
  });
  expect(broken).toEqual([]);
});
