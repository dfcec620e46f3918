// Readers for the values in house rules. Each takes the value as text, and throws a `Refusal`.
import { checkWholeNumber, quote, readWholeNumber, Refusal, wordReader } from '@parlor/input';
import type { DicePool } from '../characters/combat.js';
import { RECOVERY_BASES, type Amount, type RecoveryBase } from '../characters/recovery.js';

export const MAX_DICE: number = 10;
export const MAX_SIDES: number = 100;
/** The limit of armor, strength, points and percentages. */
const MAX_NUMBER = 1000;

const DICE = /^(\d*)\s*d\s*(\d+)$/i;
const DECIMAL = /^\+?(?=[.,]?\d)\d*([.,]\d{0,6})?$/;
/** Such as "1,500". With a point, only "1.000" is both within the limit and in doubt. */
const THOUSAND_OR_DECIMAL = /^\+?(1[.,]000|[1-9],\d{3})$/;
const TIMES = /^(.*?)\s*[*x×]\s*(\d+)$/i;

/** Reads "2d6", or "d6" for one die. */
export function readDice(text: string): DicePool {
  const [, count, sides] = DICE.exec(text.trim()) ?? [];
  if (sides === undefined) {
    throw new Refusal(`It must be dice such as "2d6", with nothing added, not ${quote(text)}.`);
  }
  return {
    count: readWholeNumber(count || '1', 'The number of dice', 1, MAX_DICE),
    sides: readWholeNumber(sides, 'The number of sides', 1, MAX_SIDES),
  };
}

/** Reads 50, "1d6" or "1d10*10". */
export function readAmount(text: string): Amount {
  if (/^[\d\s.,+-]+$/.test(text)) return readCount(text);
  const [, dice = text, times = '1'] = TIMES.exec(text.trim()) ?? [];
  if (!DICE.test(dice.trim())) {
    throw new Refusal(
      `It must be a number, or dice such as "1d6" or "1d10*10", not ${quote(text)}.`,
    );
  }
  return { ...readDice(dice), times: readWholeNumber(times, 'The multiplier', 1, MAX_NUMBER) };
}

/** Reads an amount that may end in "%", and may have decimals: 37.5 or 37,5. */
export function readPercentage(text: string): Amount {
  const typed = text.trim().replace(/\s*%$/, '');
  if (!/^[\d.,+-]+$/.test(typed)) return readAmount(typed);
  if (THOUSAND_OR_DECIMAL.test(typed))
    throw new Refusal(
      `${quote(text)} could be thousands or decimals. Write 1000 with no separator, and decimals as in 1.5.`,
    );
  const percent = DECIMAL.test(typed) ? Number(typed.replace(',', '.')) : NaN;
  if (percent <= MAX_NUMBER) return percent;
  throw new Refusal(
    `It must be a number from 0 to ${MAX_NUMBER}, with up to 6 decimals, not ${quote(text)}.`,
  );
}

/** Reads a whole number that may be 0. */
export function readCount(text: string): number {
  return readWholeNumber(text, 'It', 0, MAX_NUMBER);
}

export function readStrength(text: string): number {
  return readWholeNumber(text, 'It', 1, MAX_NUMBER);
}

/** Reads a whole number that may be negative. */
export function readScore(text: string): number {
  const value = text.trim() === '' ? NaN : Number(text.replace('−', '-'));
  return checkWholeNumber(value, 'It', -MAX_NUMBER, MAX_NUMBER, text);
}

export const readBase: (text: string) => RecoveryBase = wordReader(
  'It must be missing, damage, current or maximum',
  RECOVERY_BASES,
  { maximum: ['max'] },
);

export const readRounding: (text: string) => 'up' | 'down' = wordReader('It must be up or down', [
  'up',
  'down',
]);

const readTruth = wordReader('It must be true or false', ['true', 'false'], {
  true: ['yes'],
  false: ['no'],
});

export function readFlag(text: string): boolean {
  return readTruth(text) === 'true';
}
