import { escapeUnsafe } from '@parlor/input';
import type { Asked, Input, Pause } from '../input.js';
import type { Output } from '../output.js';
import { describeSlashCommands } from '../slash-commands.js';
import { LineEditor } from './line-editor.js';
import { style } from './style.js';

/** Answers typed at a terminal. Lines that come early, as in a paste, wait for their questions. */
export class TerminalInput implements Input {
  readonly isInteractive: boolean = true;
  readonly #output: Output;
  readonly #typedAhead: string[] = [];
  #editor: LineEditor | undefined;
  #asked: Asked | undefined;
  #isClosed: boolean = false;
  #wake: (() => void) | undefined;

  constructor(output: Output) {
    this.#output = output;
  }

  get hasEnded(): boolean {
    return this.#isClosed && this.#typedAhead.length === 0;
  }

  async ask(question: Asked): Promise<string | undefined> {
    if (!this.#asked) await this.#output.print(style.dim(describeSlashCommands()));
    this.#asked = question;

    // Readline redraws its prompt, so it is given only the question's last line.
    const lines = this.#output.fit(question.text).split('\n');
    const prompt = `${style.bold(lines.pop())} `;
    await this.#output.write(lines.map((line) => `${line}\n`).join(''));
    await this.#output.flush();

    const [early] = this.#typedAhead;
    if (early !== undefined) await this.#output.print(prompt + escapeUnsafe(early));
    else if (!this.#isClosed) await this.#waitForLine(prompt);

    const line = this.#typedAhead.shift();
    if (line === undefined) await this.#output.write('\n');
    return line;
  }

  async pause({ milliseconds, isFirm }: Pause): Promise<void> {
    await this.#output.flush();
    let isOver = false;
    const timer = setTimeout(() => {
      isOver = true;
      this.#wake?.();
    }, milliseconds);

    while (!isOver && this.#typedAhead.length === 0 && !this.#isClosed) {
      await this.#waitForLine();
      // Enter only hurries the game. Kept, it would pass on a riddle that nobody has read yet.
      while (this.#typedAhead[0] === '') this.#typedAhead.shift();
      if (!isFirm) break;
    }
    clearTimeout(timer);
  }

  close(): void {
    this.#editor?.close();
  }

  async #waitForLine(prompt?: string): Promise<void> {
    // Not opened before it is needed: a command that waits for nothing leaves the terminal alone.
    this.#editor ??= new LineEditor({
      choices: (): readonly string[] => this.#asked?.choices ?? [],
      onLine: (line): void => {
        this.#typedAhead.push(line);
        this.#wake?.();
      },
      onClose: (): void => {
        this.#isClosed = true;
        this.#wake?.();
      },
    });
    if (prompt !== undefined) this.#editor.prompt(prompt);
    await new Promise<void>((resolve) => (this.#wake = resolve));
  }
}
