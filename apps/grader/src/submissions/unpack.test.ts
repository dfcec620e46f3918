import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { expect, test } from 'vitest';
import { fileOf, newFolder } from '../../test/files.js';
import { openOne } from './open-download.js';
import { unpack } from './unpack.js';

const archive = (name) =>
  fileURLToPath(new URL(`../../test/cases/archives/${name}`, import.meta.url));
const copyOf = async (path) =>
  (await unpack(openOne(path, new Set()).submissions[0], newFolder())).copy;

test.each([
  ['handin.tar.gz', 'handin.tar.gz'],
  ['handin.tar.gz', 'handin.TGZ'],
  ['trailing-bytes.zip', 'handin.zip'],
])('%s is opened, when it is called %s', async (name, called) => {
  const { files, unused } = await copyOf(fileOf(called, readFileSync(archive(name))));
  expect([files, unused]).toEqual([[expect.stringMatching(/^handin\/.*\.c$/)], []]);
});

test('Deflate64 is read', async () => {
  const { folder } = await copyOf(archive('deflate64.zip'));
  expect(readFileSync(join(folder, 'deflate64/a.txt'), 'utf8')).toBe(
    `${'the same line, over and over\n'.repeat(3000)}\n`,
  );
});

test('a file from a Mac has the name that its code uses', async () => {
  const { files, guessedNames } = await copyOf(archive('mac-accents.zip'));
  expect([files, guessedNames]).toEqual([['mac-accents/\u00dcbung.java'], []]);
});

test('a name in an old code page is known to be a guess', async () => {
  expect((await copyOf(archive('dos-code-page.zip'))).guessedNames).toHaveLength(1);
});

test('a torn tar is named as that', async () => {
  const { unused } = await copyOf(
    fileOf('a.tgz', readFileSync(archive('handin.tar.gz')).subarray(0, 99)),
  );
  expect(unused).toMatchObject([
    { kind: 'refused', reason: expect.stringContaining('cannot be opened') },
  ]);
});

// Other systems refuse such a name.
if (process.platform === 'linux')
  test('a folder with a name in Latin-1 is read', async () => {
    const top = newFolder();
    const folder = Buffer.from(`${top}/Pr\u00fcfung`, 'latin1');
    mkdirSync(folder);
    writeFileSync(Buffer.concat([folder, Buffer.from('/a.c')]), '');
    expect((await copyOf(top)).files).toEqual(['Prüfung/a.c']);
  });
