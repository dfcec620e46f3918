import { escapeUnsafe, LineDecoder } from '@parlor/input';
import type { Asked, Echo, Input } from './input.js';
import type { Output } from './output.js';

const MAX_ECHO_LENGTH = 200;
const PIECE_BYTES = 2048;

type Lines = Iterator<string, undefined>;

/** Answers from a pipe or a script, read a chunk at a time. */
export class PipedInput implements Input {
  readonly isInteractive: boolean = false;
  readonly #output: Output;
  readonly #batches: AsyncGenerator<Lines, void, void>;
  #lines: Lines = [].values();
  #hasEnded: boolean = false;

  constructor(chunks: AsyncIterable<Uint8Array>, output: Output) {
    this.#batches = lineBatches(chunks);
    this.#output = output;
  }

  get hasEnded(): boolean {
    return this.#hasEnded;
  }

  ask({ text }: Asked, echo: Echo): string | Promise<string | undefined> {
    return echo === 'transcript' ? this.#askAloud(text) : this.#nextLine();
  }

  /** Nobody is waiting to read, so there is no pause. */
  pause(): void {}

  async close(): Promise<void> {
    await this.#batches.return();
  }

  async #askAloud(text: string): Promise<string | undefined> {
    await this.#output.write(`${text} `);
    const line = await this.#nextLine();
    await this.#output.write(`${asEchoed(line ?? '')}\n`);
    return line;
  }

  #nextLine(): string | Promise<string | undefined> {
    return this.#lines.next().value ?? this.#readMore();
  }

  async #readMore(): Promise<string | undefined> {
    // Whoever writes the input may be waiting for our replies.
    await this.#output.flush();
    for (;;) {
      const batch = await this.#batches.next();
      this.#hasEnded = batch.done === true;
      this.#lines = batch.value ?? [].values();
      const line = this.#lines.next().value;
      if (line !== undefined || this.#hasEnded) return line;
    }
  }
}

/** The lines of a stream, a batch for each chunk. */
async function* lineBatches(chunks: AsyncIterable<Uint8Array>): AsyncGenerator<Lines, void, void> {
  const decoder = new LineDecoder();
  for await (const chunk of chunks) yield linesIn(chunk, decoder);
  yield decoder.end();
}

/** Decoded a piece at a time: thousands of lines that wait their turn would make the heap grow. */
function* linesIn(
  chunk: Uint8Array,
  decoder: LineDecoder,
): Generator<string, undefined, undefined> {
  for (let at = 0; at < chunk.length; at += PIECE_BYTES) {
    yield* decoder.push(chunk.subarray(at, at + PIECE_BYTES));
  }
}

/** An answer as a transcript repeats it. */
export function asEchoed(line: string): string {
  const text = line.trim();
  return escapeUnsafe(
    text.length > MAX_ECHO_LENGTH ? `${text.slice(0, MAX_ECHO_LENGTH)}...` : text,
  );
}
