import { escapeUnsafe } from '@parlor/input';
import type { Interface } from 'node:readline';
import { Writable } from 'node:stream';
import type { Asked, Input, Pause } from '../input.js';
import type { Output } from '../output.js';
import { describeSlashCommands, SLASH_COMMANDS } from '../slash-commands.js';
import { openKeyboard } from './keyboard.js';
import { style } from './style.js';

const SLASH_CHOICES = SLASH_COMMANDS.map((word) => (word === '/save' ? `${word} ` : word));

/** Answers typed at a terminal. Lines that come early, as in a paste, wait for their questions. */
export class TerminalInput implements Input {
  readonly isInteractive: boolean = true;
  readonly #output: Output;
  readonly #typedAhead: string[] = [];
  #keyboard: Interface | undefined;
  #isPrompting: boolean = false;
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
    this.#keyboard?.close();
  }

  async #waitForLine(prompt?: string): Promise<void> {
    // Not opened before it is needed: a command that waits for nothing leaves the terminal alone.
    this.#keyboard ??= this.#openKeyboard();
    if (prompt !== undefined) {
      this.#isPrompting = true;
      this.#keyboard.setPrompt(prompt);
      this.#keyboard.prompt(true);
    }
    await new Promise<void>((resolve) => (this.#wake = resolve));
  }

  #openKeyboard(): Interface {
    const screen = screenWhile(() => this.#isPrompting);
    return openKeyboard(screen, () => [...(this.#asked?.choices ?? []), ...SLASH_CHOICES])
      .on('line', (line) => {
        this.#isPrompting = false;
        this.#typedAhead.push(line);
        this.#wake?.();
      })
      .on('close', () => {
        this.#isClosed = true;
        this.#wake?.();
      });
  }
}

/** Shows keys only while a prompt is up. Otherwise they would land in the middle of the game's text. */
function screenWhile(isPrompting: () => boolean): Writable {
  const screen = new Writable({
    write(chunk: Uint8Array, _encoding, done): void {
      if (isPrompting()) process.stdout.write(chunk);
      done();
    },
  });
  process.stdout.on('resize', () => screen.emit('resize'));
  return Object.defineProperty(screen, 'columns', { get: () => process.stdout.columns || 80 });
}
