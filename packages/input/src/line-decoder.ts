import { ByteDecoder } from './byte-decoder.js';
import { refuseWorkbook } from './file-text.js';
import { Refusal } from './refusal.js';
import { isLongerThan } from './safe-text.js';

const MAX_LINE_LENGTH = 4096;

// The fewest string units that are too long a line whatever characters they hold.
const CLIPPED_LENGTH = 2 * MAX_LINE_LENGTH + 1;

/** Refuses a line of more than 4,096 characters. */
export function checkLineLength(line: string): void {
  if (isLongerThan(line, MAX_LINE_LENGTH)) {
    throw new Refusal(`A line may have at most ${MAX_LINE_LENGTH} characters; shorten it.`);
  }
}

/**
 * Turns a stream of bytes into lines, whatever their encoding and line ends, in bounded memory.
 * A line that is too long comes out clipped, still too long for `checkLineLength`.
 */
export class LineDecoder {
  readonly #bytes = new ByteDecoder();
  #isAtStart: boolean = true;
  #unfinished: string = '';
  #endedInCr: boolean = false;

  /** The lines that `chunk` completes. Throws a `FileError` if the stream is a workbook. */
  push(chunk: Uint8Array): string[] {
    if (this.#isAtStart) refuseWorkbook(chunk);
    this.#isAtStart = false;
    return this.#split(this.#bytes.decode(chunk, false));
  }

  /** The lines that are left when the stream ends. */
  end(): string[] {
    const lines = this.#split(this.#bytes.decode(new Uint8Array(), true));
    return this.#unfinished === '' ? lines : [...lines, this.#unfinished];
  }

  #split(text: string): string[] {
    if (text === '') return [];
    const isSplitCrLf = this.#endedInCr && text.startsWith('\n');
    this.#endedInCr = text.endsWith('\r');

    const lines = (this.#unfinished + text.slice(isSplitCrLf ? 1 : 0))
      .replace(/\r\n?/g, '\n')
      .split('\n')
      .map((line) => (line.length > CLIPPED_LENGTH ? line.slice(0, CLIPPED_LENGTH) : line));
    this.#unfinished = lines.pop() ?? '';
    return lines;
  }
}
