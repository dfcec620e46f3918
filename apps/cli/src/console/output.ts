import { setImmediate } from 'node:timers/promises';

const FLUSH_LENGTH = 16 * 1024;

/** Standard output, written in batches and no faster than its reader takes it. */
export class Output {
  readonly isTerminal: boolean = process.stdout.isTTY === true;
  #pending: string = '';

  /** `fit` lays text out for the screen. */
  constructor(readonly fit: (text: string) => string) {}

  /** Prints lines for a person to read. Empty text prints nothing. */
  print(text: string): Promise<void> {
    return this.write(text === '' ? '' : `${this.fit(text)}\n`);
  }

  /** Writes text exactly as it is. */
  async write(text: string): Promise<void> {
    this.#pending += text;
    if (this.#pending.length >= FLUSH_LENGTH) await this.flush();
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
