import { Refusal } from './refusal.js';
import { quote } from './safe-text.js';

// Spreadsheets write 3 as 3.0 or 3,00. Exactly three zeros could mean thousands, so that is refused.
const WHOLE_NUMBER = /^(\+?\d+)(?:[.,](?!000$)0+)?$/;

/** The number that `text` is, if all of it is a whole number and it is not negative. */
export function parseWholeNumber(text: string): number | undefined {
  const digits = WHOLE_NUMBER.exec(text.trim())?.[1];
  return digits === undefined ? undefined : Number(digits);
}

/** Reads a whole number from `min` to `max`. `subject` starts the refusal: "A team's size". */
export function readWholeNumber(text: string, subject: string, min: number, max: number): number {
  return checkWholeNumber(parseWholeNumber(text) ?? NaN, subject, min, max, text);
}

/** Gives back a whole number from `min` to `max`, and refuses any other. `typed` is its text. */
export function checkWholeNumber(
  value: number,
  subject: string,
  min: number,
  max: number,
  typed?: string,
): number {
  if (Number.isInteger(value) && value >= min && value <= max) return value;
  throw new Refusal(
    `${subject} must be a whole number from ${min} to ${max}${notThis(typed ?? String(value))}.`,
  );
}

/** The end of a refusal, which repeats what was given. */
export function notThis(text: string): string {
  return text.trim() === '' ? ', not empty' : `, not ${quote(text.trim())}`;
}
