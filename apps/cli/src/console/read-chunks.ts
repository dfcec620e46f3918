import { constants, createReadStream, fstatSync, openSync } from 'node:fs';
import { Socket } from 'node:net';
import type { Readable } from 'node:stream';
import { isatty, ReadStream } from 'node:tty';
import { cannotRead } from './failure.js';
import { IS_WINDOWS } from './platform.js';

type Chunks = AsyncGenerator<Uint8Array, void, void>;

const STANDARD_INPUT = 0;

/** The bytes of a file, or of standard input. A file that cannot be opened fails at once. */
export function readChunks(path?: string): Chunks {
  try {
    // O_NONBLOCK, because waiting here for a named pipe's writer would shut out Ctrl-C.
    const fd =
      path === undefined
        ? STANDARD_INPUT
        : openSync(path, constants.O_RDONLY | constants.O_NONBLOCK);
    // Windows cannot take its input from a folder, and cannot say what every input is.
    const mayBeFolder = path !== undefined || !IS_WINDOWS;
    if (mayBeFolder && fstatSync(fd).isDirectory()) throw new Error('it is a folder, not a file');
    return chunksOf(fd, path);
  } catch (error) {
    throw cannotRead(path, error);
  }
}

async function* chunksOf(fd: number, path: string | undefined): Chunks {
  try {
    yield* path === undefined ? process.stdin : streamOf(fd, path);
  } catch (error) {
    throw cannotRead(path, error);
  }
}

/** Node cannot exit while a file stream waits for a writer, so a pipe or terminal gets its own kind. */
function streamOf(fd: number, path: string): Readable {
  if (isatty(fd)) return new ReadStream(fd);
  if (fstatSync(fd).isFIFO()) return new Socket({ fd, writable: false });
  return createReadStream(path, { fd });
}
