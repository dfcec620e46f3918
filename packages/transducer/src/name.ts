import { readText } from '@parlor/delimited';

const MAX_NAME_LENGTH = 64;

/** Reads a player's or fighter's name: 1 to 64 characters of safe text, trimmed and normalised. */
export function readName(text: string): string {
  return readText(text, 'A name', MAX_NAME_LENGTH);
}
