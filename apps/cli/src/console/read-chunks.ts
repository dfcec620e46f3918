import { once } from 'node:events';
import { closeSync, constants, fstatSync, openSync, readSync } from 'node:fs';
import { Socket } from 'node:net';
import { setImmediate } from 'node:timers/promises';
import { isatty, ReadStream } from 'node:tty';
import { cannotRead } from './failure.js';

type Chunks = AsyncGenerator<Uint8Array, void, void>;

const CHUNK_BYTES = 64 * 1024;
const STANDARD_INPUT = 0;

/**
 * The bytes of a file, or of standard input. Each chunk is overwritten by the next: a stream's
 * fresh buffers would pile up by the tens of megabytes before they were collected.
 */
export function readChunks(path?: string): Chunks {
  try {
    return namingFailures(chunksOf(path), path);
  } catch (error) {
    throw cannotRead(path, error);
  }
}

/** Opens at once, so that a file that is missing fails before anything is done. */
function chunksOf(path: string | undefined): AsyncIterable<Uint8Array> {
  // O_NONBLOCK, because waiting here for a named pipe's writer would shut out Ctrl-C.
  const fd =
    path === undefined ? STANDARD_INPUT : openSync(path, constants.O_RDONLY | constants.O_NONBLOCK);
  const stats = fstatSync(fd);
  if (stats.isDirectory()) throw new Error('it is a folder, not a file');
  if (isatty(fd)) return fromTerminal(fd);
  return stats.isFIFO() || stats.isSocket() ? fromPipe(fd) : fromFile(fd);
}

async function* namingFailures(
  chunks: AsyncIterable<Uint8Array>,
  path: string | undefined,
): Chunks {
  try {
    yield* chunks;
  } catch (error) {
    throw cannotRead(path, error);
  }
}

async function* fromTerminal(fd: number): Chunks {
  yield* new ReadStream(fd);
}

async function* fromFile(fd: number): Chunks {
  const buffer = new Uint8Array(CHUNK_BYTES);
  try {
    for (let length = readSync(fd, buffer); length > 0; length = readSync(fd, buffer)) {
      yield buffer.subarray(0, length);
      await setImmediate(); // lets Ctrl-C in
    }
  } finally {
    if (fd !== STANDARD_INPUT) closeSync(fd);
  }
}

async function* fromPipe(fd: number): Chunks {
  const buffer = new Uint8Array(CHUNK_BYTES);
  const reportAndPause = (length: number): false => {
    pipe.emit('filled', length);
    return false;
  };
  const options = { fd, writable: false, onread: { buffer, callback: reportAndPause } };
  const pipe = new Socket(options).on('end', () => reportAndPause(0));
  try {
    for (;;) {
      const [length] = (await once(pipe.resume(), 'filled')) as [number];
      if (length === 0) return;
      yield buffer.subarray(0, length);
    }
  } finally {
    pipe.destroy();
  }
}
