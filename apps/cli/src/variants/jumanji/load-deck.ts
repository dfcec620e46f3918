import { BUILT_IN_CARDS_URL, CardDeck, MAX_CARD_FILE_BYTES } from '@parlor/jumanji';
import { fileURLToPath } from 'node:url';
import { loadFile } from '../../console/load-file.js';

/** Opens a card file, or the built-in one. */
export function loadDeck(path: string = fileURLToPath(BUILT_IN_CARDS_URL)): Promise<CardDeck> {
  return loadFile(path, MAX_CARD_FILE_BYTES, (bytes, remark) => CardDeck.fromFile(bytes, remark));
}
