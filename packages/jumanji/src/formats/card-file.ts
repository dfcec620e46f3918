import { writeTable, type TableFormat } from '@parlor/delimited';
import { accepts } from '@parlor/input';
import { readAlso, readDanger, readRiddle, readSpaces, writeAlso, type CardData } from '../card.js';
import { readRescue } from '../rescue.js';

export const MAX_CARDS: number = 50;

/** The size of the largest card file that is read. */
export const MAX_CARD_FILE_BYTES: number = 2 ** 20;

export const CARD_FILE: TableFormat<CardData> = {
  itemName: 'card',
  columns: {
    spaces: { read: readSpaces, aliases: ['move'], hasFewValues: true },
    riddle: { read: readRiddle },
    danger: { read: readDanger, aliases: ['answer'] },
    rescue: { read: readRescue, hasFewValues: true },
    also: { read: readAlso, isOptional: true },
  },
  maxItems: MAX_CARDS,
  maxBytes: MAX_CARD_FILE_BYTES,
  hasSentinel: true,
  looksLikeItem,
};

/** Cards as CSV for a spreadsheet to edit, which `CardDeck.fromFile` reads back. */
export function writeCardFile(cards: readonly CardData[]): string {
  const rows = cards.map(({ spaces, riddle, danger, rescue, also }) => [
    spaces,
    riddle,
    danger,
    rescue,
    writeAlso(also),
  ]);
  return writeTable([Object.keys(CARD_FILE.columns), ...rows, [-1, '', '', '', '']], {
    lineEnd: '\r\n',
  });
}

/** As the assignment has it: four fields with tabs between them, no quotes, and the sentinel last. */
export function writeCardsDat(cards: readonly Omit<CardData, 'also'>[]): string {
  const rows = cards.map(({ spaces, riddle, danger, rescue }) => [spaces, riddle, danger, rescue]);
  return [...rows, [-1]].map((fields) => `${fields.join('\t')}\n`).join('');
}

/** A bare number, or words enough for a card that start or end as a card does. */
function looksLikeItem(cell: string): boolean {
  if (/^[-–−]?\d{1,2}(\.0+)?$/.test(cell)) return true;
  const words = cell.match(/[\p{L}\p{N}]+/gu) ?? [];
  const endings = [words.slice(-1), words.slice(-2)].map((ending) => ending.join(' '));
  return (
    words.length >= 4 &&
    (accepts(readSpaces, words[0] ?? '') || endings.some((ending) => accepts(readRescue, ending)))
  );
}
