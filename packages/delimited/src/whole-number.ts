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
  const value = parseWholeNumber(text);
  if (value === undefined || value < min || value > max) {
    throw new Refusal(`${subject} must be a whole number from ${min} to ${max}${notThis(text)}.`);
  }
  return value;
}

/** The end of a refusal, which repeats what was given. */
export function notThis(text: string): string {
  return text.trim() === '' ? ', not empty' : `, not ${quote(text.trim())}`;
}
