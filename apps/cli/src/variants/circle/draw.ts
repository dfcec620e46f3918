import type { CircleEvent, CircleView } from '@parlor/circle-game';
import { screenWidth } from '../../console/screen.js';
import { cell } from '../../console/terminal/cell.js';
import { style } from '../../console/terminal/style.js';

const NAME_WIDTH = { most: 22, least: 10 } as const;
const TABLE_WIDTH = 11;

/** Follows each reply with a picture of the table, unless the table is beside the point. */
export function drawCircle(event: CircleEvent, words: string, view: () => CircleView): string {
  const hasTable = event.kind !== 'help' && event.kind !== 'quit';
  return [words, hasTable && drawTable(view())].filter(Boolean).join('\n');
}

/** The table from above. Turns go clockwise: down the right side and up the left. */
export function drawTable({ names, longestSeated, capacity }: CircleView): string {
  const next = names[0] === undefined ? 'Nobody is seated.' : `Next: ${style.bold(names[0])}`;
  // Each side has a name, three columns for its arrow, and one for the table's edge.
  const nameWidth = Math.min(NAME_WIDTH.most, Math.floor((screenWidth() - TABLE_WIDTH) / 2) - 4);
  if (nameWidth < NAME_WIDTH.least)
    return names.length > 1 ? `${next}\nThen: ${names.slice(1).join(', ')}` : next;
  const rowCount = Math.max(1, Math.ceil(names.length / 2));

  function seat(place: number, side: 'left' | 'right'): string {
    const turn = (longestSeated + place) % names.length;
    const name = place < names.length ? (names[turn] ?? '') : '';
    const isNext = name !== '' && turn === 0;
    const text =
      side === 'right'
        ? `${isNext ? ' ◀ ' : '   '}${cell(name, nameWidth).trimEnd()}`
        : `${cell(name, nameWidth, 'right')}${isNext ? ' ▶ ' : '   '}`;
    return isNext ? style.bold.yellow(text) : text;
  }

  const top = `│ ↑${cell(`${names.length}/${capacity}`, 6, 'right')} ↓ │`;
  const rows = Array.from({ length: rowCount }, (_, row) => {
    const table = row === 0 ? top : `│${' '.repeat(TABLE_WIDTH)}│`;
    return (seat(2 * rowCount - 1 - row, 'left') + table + seat(row, 'right')).trimEnd();
  });

  const margin = ' '.repeat(nameWidth + 3);
  const edge = '─'.repeat(TABLE_WIDTH);
  return [`${margin}╭${edge}╮`, ...rows, `${margin}╰${edge}╯`, next].join('\n');
}
