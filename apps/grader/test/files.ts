import { zipSync } from 'fflate';
import { mkdirSync, mkdtempSync, writeFileSync } from 'node:fs';
import { rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { afterAll } from 'vitest';

export const scratch = mkdtempSync(join(tmpdir(), 'parlor-'));
// Windows holds a folder for a moment after the last program in it has ended.
afterAll(() => rm(scratch, { recursive: true, maxRetries: 10 }));

export const newFolder = () => mkdtempSync(join(scratch, 'f-'));

/** Writes `{ path: content }` below a folder. */
export function folderOf(files, folder = newFolder()) {
  for (const [path, content] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), content);
  }
  return folder;
}

/** The bytes of a zip. A content may come with fflate's options, as `[content, options]`. */
export function zipOf(files) {
  const entries = Object.entries(files).map(([path, given]) => {
    const [content, options = {}] = Array.isArray(given) ? given : [given];
    return [path, [Buffer.from(content), options]];
  });
  return zipSync(Object.fromEntries(entries));
}

export const fileOf = (name, content) => join(folderOf({ [name]: content }), name);
