import { createInterface, type Interface } from 'node:readline';
import { Writable } from 'node:stream';
import { completions } from './completion.js';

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
    this.#readline = createInterface({
      input: process.stdin,
      output: this.#screen(),
      terminal: true,
      historySize: 200,
      completer: (typed: string): [string[], string] => [completions(typed, choices()), typed],
    })
      .on('line', (line) => {
        this.#isPrompting = false;
        onLine(line);
      })
      .on('close', onClose)
      .on('SIGINT', () => process.emit('SIGINT'))
      .on('SIGTSTP', () => this.#suspend());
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

  /** Ctrl-Z stops the whole job, npm included, as it does without readline. */
  #suspend(): void {
    process.stdin.setRawMode(false);
    process.kill(0, 'SIGTSTP');
    process.stdin.setRawMode(true);
    this.#readline.prompt(true);
  }
}
