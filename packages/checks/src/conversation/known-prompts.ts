import type { CheckOptions } from '../checker.js';
import { Answers } from './answers.js';
import type { Reply } from './replies.js';

/** What lasts from one conversation with a program to the next. */
export class KnownPrompts {
  readonly answers: Answers;
  readonly timeout: number;
  /** Last lines after which it has been found to wait, and not to sleep. */
  readonly prompts = new Set<string>();
  /** The meanings of the questions that have been answered with a Y or an N. */
  readonly lettered = new Set<string>();
  readonly #inOtherCase = new Set<string>();

  constructor({ timeout, answers = new Answers() }: CheckOptions) {
    [this.timeout, this.answers] = [timeout, answers];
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
