import { getBOMEncoding } from '@exodus/bytes/encoding-lite.js';
import { MISREAD, notUtf8, refuseWorkbook } from './file-text.js';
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
 * Turns a stream of the bytes that `fileText` takes into lines, whatever their ends, in bounded memory.
 * A line that is too long comes out clipped, still too long for `checkLineLength`.
 */
export class LineDecoder {
  #decoder: InstanceType<typeof TextDecoder> | undefined;
  #unfinished: string = '';
  #endedInCr: boolean = false;
  #linesGiven: number = 0;

  /** The lines that `chunk` completes. Throws a `FileError` for a workbook, or on reaching a line that is not UTF-8. */
  push(chunk: Uint8Array): Iterable<string> {
    if (!this.#decoder) refuseWorkbook(chunk);
    this.#decoder ??= new TextDecoder(getBOMEncoding(chunk) ?? 'utf-8');
    return this.#checked(this.#split(this.#decoder.decode(chunk, { stream: true })));
  }

  /** The lines that are left when the stream ends. */
  end(): IterableIterator<string, undefined> {
    const lines = this.#split(this.#decoder?.decode() ?? '');
    return this.#checked(this.#unfinished === '' ? lines : [...lines, this.#unfinished]);
  }

  *#checked(lines: readonly string[]): Generator<string, undefined, undefined> {
    for (const line of lines) {
      this.#linesGiven++;
      if (MISREAD.test(line)) throw notUtf8(this.#linesGiven);
      yield line;
    }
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
