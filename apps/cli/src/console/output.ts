import { setImmediate } from 'node:timers/promises';

const FLUSH_LENGTH = 16 * 1024;

/** Standard output, written in batches and no faster than its reader takes it. */
export class Output {
  readonly isTerminal: boolean = process.stdout.isTTY === true;
  #pending: string = '';

  /** `fit` lays text out for the screen. */
  constructor(readonly fit: (text: string) => string) {}

  /** Whether it is time to `flush`. */
  get isFull(): boolean {
    return this.#pending.length >= FLUSH_LENGTH;
  }

  /** Prints lines for a person to read. Empty text prints nothing. */
  async print(text: string): Promise<void> {
    this.queue(text);
    if (this.isFull) await this.flush();
  }

  /** `print` without the cost of a promise, for a busy loop. The caller must look at `isFull`. */
  queue(text: string): void {
    if (text !== '') this.#pending += `${this.fit(text)}\n`;
  }

  /** Prints one line of JSON, which is never wrapped. */
  printJson(value: object): Promise<void> {
    return this.write(`${JSON.stringify(value)}\n`);
  }

  /** Writes text exactly as it is. */
  async write(text: string): Promise<void> {
    this.#pending += text;
    if (this.isFull) await this.flush();
  }

  async flush(): Promise<void> {
    const text = this.#pending;
    if (text === '') return;
    this.#pending = '';
    await new Promise((resolve) => process.stdout.write(text, resolve));
    // A write to a file or terminal ends at once. Ctrl-C is only noticed if the event loop turns.
    await setImmediate();
  }
}
