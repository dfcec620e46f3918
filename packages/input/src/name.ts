import { Refusal } from './refusal.js';
import { readText } from './safe-text.js';

const MAX_NAME_LENGTH = 64;
const INVISIBLE = /^[\p{Default_Ignorable_Code_Point}\p{White_Space}\u2800]+$/u;

/** Reads a player's or fighter's name: 1 to 64 characters of safe text, trimmed and normalised. */
export function readName(text: string): string {
  return readText(text, 'A name', MAX_NAME_LENGTH);
}

/** Refuses a new name that shows as nothing. `readName` cannot, as old saves may hold one. */
export function checkVisible(name: string): void {
  if (INVISIBLE.test(name.trim())) {
    throw new Refusal('That name has only invisible characters. Type one that can be seen.');
  }
}
