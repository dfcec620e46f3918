import type { Interface } from 'node:readline';
import { Writable } from 'node:stream';
import { SLASH_COMMANDS } from '../slash-commands.js';
import { openKeyboard } from './keyboard.js';

const SLASH_CHOICES = SLASH_COMMANDS.map((word) => (word === '/save' ? `${word} ` : word));

export interface LineListener {
  /** What Tab may complete now. */
  readonly choices: () => readonly string[];
  readonly onLine: (line: string) => void;
  readonly onClose: () => void;
}

/** Readline, with history and completion, that shows keys only while a prompt is up. */
export class LineEditor {
  readonly #readline: Interface;
  #isPrompting: boolean = false;

  constructor({ choices, onLine, onClose }: LineListener) {
    this.#readline = openKeyboard(this.#screen(), () => [...choices(), ...SLASH_CHOICES])
      .on('line', (line) => {
        this.#isPrompting = false;
        onLine(line);
      })
      .on('close', onClose);
  }

  /** Shows the prompt, with anything that has been typed since the last line. */
  prompt(prompt: string): void {
    this.#isPrompting = true;
    this.#readline.setPrompt(prompt);
    this.#readline.prompt(true);
  }

  close(): void {
    this.#readline.close();
  }

  /** Keys that come while the game is talking would otherwise land in the middle of its text. */
  #screen(): Writable {
    const screen = new Writable({
      write: (chunk: Uint8Array, _encoding, done): void => {
        if (this.#isPrompting) process.stdout.write(chunk);
        done();
      },
    });
    process.stdout.on('resize', () => screen.emit('resize'));
    return Object.defineProperty(screen, 'columns', { get: () => process.stdout.columns || 80 });
  }
}
