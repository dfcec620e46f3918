import { mkdirSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { Failure, quotePath, reasonFor } from '../../console/failure.js';

/** Writes a file, and the folders above it. Throws a `Failure`. */
export function writeWhole(path: string, content: string | Uint8Array): void {
  try {
    mkdirSync(dirname(path), { recursive: true });
    writeFileSync(path, content);
  } catch (error) {
    throw new Failure(`Error: Cannot write ${quotePath(path)}: ${reasonFor(error)}.`);
  }
}
