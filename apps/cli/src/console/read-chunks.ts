import { escapeUnsafe } from '@parlor/delimited';
import { createReadStream } from 'node:fs';
import { Failure, reasonFor } from './failure.js';

/** The bytes of a file, or of standard input. Nothing is opened until they are asked for. */
export async function* readChunks(path?: string): AsyncGenerator<Uint8Array, void, void> {
  try {
    yield* (
      path === undefined ? process.stdin : createReadStream(path)
    ) as AsyncIterable<Uint8Array>;
  } catch (error) {
    const name = path === undefined ? 'the input' : `"${escapeUnsafe(path)}"`;
    throw new Failure(`Error: Cannot read ${name}: ${reasonFor(error)}.`);
  }
}
