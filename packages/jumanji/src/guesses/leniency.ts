import type { Word } from './words.js';

/** All that rules versions 2 and 3 differ in. */
export interface Leniency {
  /** Takes out of a guess or an answer whatever makes no difference. */
  readonly tidy: (text: string) => string;
  readonly wordsIn: (tidyText: string) => Word[];
  /** Where a text's last word may start. */
  readonly chunksOf: (text: string) => string[];
  readonly isSlip: (guess: readonly Word[], answer: readonly Word[]) => boolean;
  readonly takesSlip: (answer: string, mustStandAlone: boolean) => boolean;
}
