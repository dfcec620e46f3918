import { guardFormula } from '@parlor/delimited';
import type { CardDeck } from '@parlor/jumanji';
import { stringify } from 'csv-stringify/sync';

/** A deck for a spreadsheet to edit. The byte order mark tells Excel that it is UTF-8. */
export function deckAsCsv({ cards }: CardDeck): string {
  const rows = cards.map(({ spaces, riddle, danger, rescue }) => [
    spaces,
    guardFormula(riddle),
    guardFormula(danger),
    rescue,
  ]);
  const header = ['spaces', 'riddle', 'danger', 'rescue'];
  return stringify([header, ...rows, [-1, '', '', '']], {
    bom: true,
    record_delimiter: 'windows',
    quoted_match: /;/,
  });
}
