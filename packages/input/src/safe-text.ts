import { Refusal } from './refusal.js';

// Control characters (a terminal escape starts with one), line breaks, direction overrides, and
// what is left of a character that was decoded wrongly.
const UNSAFE = /[\p{Cc}\p{Cs}\u2028-\u202e\u2066-\u2069\ufffd]/u;
const EVERY_UNSAFE = new RegExp(UNSAFE, 'gu');
// Most text, which needs no other check.
const TRIMMED_ASCII = /^[!-~](?:[ -~]*[!-~])?$/;
const QUOTED_LENGTH = 70;

/** Spells out, as `\u001b`, each character that could upset a terminal. */
export function escapeUnsafe(text: string): string {
  return text.replace(EVERY_UNSAFE, (character) =>
    character === '\t' ? '\\t' : `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`,
  );
}

/** Someone's input as a message repeats it: escaped, shortened and in quotes. */
export function quote(text: string): string {
  const shown = [...text.slice(0, 2 * QUOTED_LENGTH)].slice(0, QUOTED_LENGTH).join('');
  return `"${escapeUnsafe(shown)}${shown.length < text.length ? '...' : ''}"`;
}

/** Joins words as a sentence does: "a, b or c". */
export function listWords(words: readonly string[], conjunction: 'and' | 'or' = 'or'): string {
  if (words.length < 2) return words.join('');
  return `${words.slice(0, -1).join(', ')} ${conjunction} ${words.slice(-1).join('')}`;
}

/**
 * Trims and normalises (NFC) free text, and refuses it unless it is safe and has 1 to `maxLength`
 * characters. `subject` starts the refusal: "A name".
 */
export function readText(input: string, subject: string, maxLength: number): string {
  if (input.length <= maxLength && TRIMMED_ASCII.test(input)) return input;
  const text = input.trim().normalize();
  const [unsafe] = UNSAFE.exec(text) ?? [];
  if (unsafe !== undefined) {
    const problem =
      unsafe === '\ufffd'
        ? 'a damaged character; retype it, and save as UTF-8'
        : `the control character ${escapeUnsafe(unsafe)}; use plain text`;
    throw new Refusal(`${subject}, ${quote(text)}, has ${problem}.`);
  }
  if (text === '' || isLongerThan(text, maxLength)) {
    throw new Refusal(
      `${subject} must have 1 to ${maxLength} characters, not ${[...text].length}.`,
    );
  }
  return text;
}

/** Counts characters (code points), of which each takes one or two of a string's units. */
export function isLongerThan(text: string, limit: number): boolean {
  return text.length > limit && (text.length > 2 * limit || [...text].length > limit);
}

/** A path as a message shows it: in full, and escaped. */
export function quotePath(path: string): string {
  return `"${escapeUnsafe(path)}"`;
}
