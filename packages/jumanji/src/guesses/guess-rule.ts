import type { CardData } from '../card.js';
import { judge } from './judge.js';
import { isCall, solves } from './solves.js';
import { solvesInVersion1 } from './version-1.js';
import { VERSION_2 } from './version-2.js';

/** How what a person types is judged. It is all that the rules versions differ in. */
export interface GuessRule {
  /** Follows "what is the danger". */
  readonly advice: string;
  readonly solves: (guess: string, card: CardData) => boolean;
  /** Whether this is calling out the name of the game. */
  readonly isCall: (text: string) => boolean;
}

export const FAIR_GUESSES: GuessRule = {
  advice: '',
  solves: (guess, { danger, also }) => solves(guess, danger, also),
  isCall,
};

export const VERSION_2_GUESSES: GuessRule = {
  advice: '',
  solves: (guess, card) => judge(guess, card, VERSION_2),
  isCall: (text) => judge(text, { danger: 'Jumanji' }, VERSION_2),
};

export const VERSION_1_GUESSES: GuessRule = {
  advice: ', in one word',
  solves: (guess, { danger }) => solvesInVersion1(guess, danger),
  isCall: (text) => /^jumanji\s*!*$/i.test(text),
};
