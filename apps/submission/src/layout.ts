// Where each file of the workspace goes in a zip.
import { existsSync } from 'node:fs';
import { basename, join } from 'node:path/posix';
import { folderOf, ROOT, type Variant } from './repository.js';

/**
 * The main and the assignment's classes are at the top of `src/`, and the rest of the game is beside them.
 * What all the games share is in `src/lib/`.
 */
export function placeOf(path: string, name: string, { guide }: Variant): string {
  const file = basename(path);
  // A data file that the workspace lacks is one that the user may put at the top.
  if (!path.endsWith('.ts')) return existsSync(`${ROOT}/${path}`) ? `data/${file}` : file;
  if (path in guide || path === `${folderOf(name)}/main.ts`) return `src/${file}`;
  if (path.endsWith('.test.ts')) return `test/${file}`;

  const [, owner = '', rest = ''] = /^(?:packages\/([^/]+)|apps\/cli)\/src\/(.*)/.exec(path) ?? [];
  if (rest.startsWith('suite/') || rest === '') return `test/support/${file}`;
  if (rest.startsWith('variants/')) return `src/app/${file}`;
  if (owner === name) return `src/${rest}`;
  const [game, part] = owner.split('-');
  return part && game === name.split('-')[0] ? `src/${part}/${rest}` : join('src/lib', owner, rest);
}
