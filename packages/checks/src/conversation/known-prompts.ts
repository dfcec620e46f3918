import type { CheckOptions } from '../checker.js';
import { Answers } from './answers.js';
import type { Reply } from './replies.js';
import { Screen } from './screen.js';

const LONGEST_KEPT = 2000;
const MOST_KEPT = 1000;

/** What lasts from one conversation with a program to the next. */
export class KnownPrompts {
  readonly answers: Answers;
  readonly timeout: number;
  /** Last lines after which it has been found to wait, and not to sleep. */
  readonly prompts = new Set<string>();
  /** The meanings of the questions that have been answered with a Y or an N. */
  readonly lettered = new Set<string>();
  readonly #screens = new Map<string, Screen>();
  readonly #inOtherCase = new Set<string>();

  constructor({ timeout, answers = new Answers() }: CheckOptions) {
    [this.timeout, this.answers] = [timeout, answers];
  }

  /** The same few prompts come again and again, so each is read once. */
  screenOf(printed: string): Screen {
    const screen = this.#screens.get(printed) ?? new Screen(printed, this.answers.reword);
    if (printed.length <= LONGEST_KEPT && this.#screens.size < MOST_KEPT)
      this.#screens.set(printed, screen);
    return screen;
  }

  /** From now on this question gets y where it shows Y, or goes back to what it shows. */
  swapCase(meaning: string): void {
    if (!this.#inOtherCase.delete(meaning)) this.#inOtherCase.add(meaning);
  }

  lineFor({ meaning, line }: Reply): string {
    if (!/^[yn]$/i.test(line)) return line;
    this.lettered.add(meaning);
    if (!this.#inOtherCase.has(meaning)) return line;
    return line === line.toLowerCase() ? line.toUpperCase() : line.toLowerCase();
  }
}
