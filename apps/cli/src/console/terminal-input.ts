import { escapeUnsafe } from '@parlor/delimited';
import { createInterface, type Interface } from 'node:readline';
import type { Asked, Input } from './input.js';
import type { Output } from './output.js';

/** Answers typed at a terminal, with line editing. */
export class TerminalInput implements Input {
  readonly isInteractive: boolean = true;
  readonly #output: Output;
  readonly #typedAhead: string[] = [];
  #readline: Interface | undefined;
  #isClosed: boolean = false;
  #wake: (() => void) | undefined;

  constructor(output: Output) {
    this.#output = output;
  }

  get hasEnded(): boolean {
    return this.#isClosed && this.#typedAhead.length === 0;
  }

  async ask({ text }: Asked): Promise<string | undefined> {
    const lines = text.split('\n');
    const prompt = `${lines.pop()} `;
    for (const line of lines) await this.#output.write(`${line}\n`);
    await this.#output.flush();

    if (this.#typedAhead.length > 0) {
      await this.#output.print(prompt + escapeUnsafe(this.#typedAhead[0] ?? ''));
    } else if (!this.#isClosed) {
      await this.#waitForLine(prompt);
    }
    const line = this.#typedAhead.shift();
    if (line === undefined) await this.#output.write('\n');
    return line;
  }

  close(): void {
    this.#readline?.close();
  }

  async #waitForLine(prompt: string): Promise<void> {
    this.#readline ??= this.#open();
    this.#readline.setPrompt(prompt);
    this.#readline.prompt(true);
    await new Promise<void>((resolve) => (this.#wake = resolve));
    this.#readline.setPrompt('');
  }

  /** Not until the first question: a command that asks nothing leaves the terminal alone. */
  #open(): Interface {
    return createInterface({ input: process.stdin, output: process.stdout })
      .on('line', (line) => {
        this.#typedAhead.push(line);
        this.#wake?.();
      })
      .on('close', () => {
        this.#isClosed = true;
        this.#wake?.();
      })
      .on('SIGINT', () => process.emit('SIGINT'));
  }
}
