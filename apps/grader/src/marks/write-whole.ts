import { writeFile } from 'atomically';
import { Readable } from 'node:stream';
import { cannot } from '../support/errors.js';

/** Writes a file and the folders above it, wholly or not at all, by way of `draft`. Throws a `GradingError`. */
export async function writeWhole(
  path: string,
  content: string | Uint8Array,
  draft?: string,
): Promise<void> {
  const tmpCreate = draft === undefined ? undefined : (): string => draft;
  try {
    // Only of a stream does the library see that a full disk has taken all the bytes.
    await writeFile(path, Readable.from([content]), { tmpCreate });
  } catch (error) {
    throw cannot('write', path, error);
  }
}
