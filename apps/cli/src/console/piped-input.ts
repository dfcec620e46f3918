import { escapeUnsafe, LineDecoder } from '@parlor/delimited';
import type { Asked, Echo, Input } from './input.js';
import type { Output } from './output.js';

const MAX_ECHO_LENGTH = 200;

/** Answers from a pipe or a script, read a chunk at a time. */
export class PipedInput implements Input {
  readonly isInteractive: boolean = false;
  readonly #output: Output;
  readonly #batches: AsyncGenerator<string[], void, void>;
  #lines: Iterator<string, undefined> = [].values();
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
    const batch = await this.#batches.next();
    this.#hasEnded = batch.done === true;
    this.#lines = (batch.value ?? []).values();
    return this.#lines.next().value;
  }
}

/** The lines of a stream, in batches of one or more. */
async function* lineBatches(
  chunks: AsyncIterable<Uint8Array>,
): AsyncGenerator<string[], void, void> {
  const decoder = new LineDecoder();
  for await (const chunk of chunks) {
    const lines = decoder.push(chunk);
    if (lines.length > 0) yield lines;
  }
  const lastLines = decoder.end();
  if (lastLines.length > 0) yield lastLines;
}

/** An answer as a transcript repeats it. */
export function asEchoed(line: string): string {
  const text = line.trim();
  return escapeUnsafe(
    text.length > MAX_ECHO_LENGTH ? `${text.slice(0, MAX_ECHO_LENGTH)}...` : text,
  );
}
