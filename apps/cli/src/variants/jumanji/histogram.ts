import { columns, percent } from '../../console/figures.js';
import { screenWidth } from '../../console/screen.js';

const MOST_ROWS = 16;
const LONGEST_BAR = 50;

/** Draws how many games took each number of turns. The longest half-percent share the last row. */
export function histogram(gamesByTurns: readonly number[], ink: string): string {
  const gamesIn = (from: number, to?: number): number =>
    gamesByTurns.slice(from, to).reduce((sum, games) => sum + games, 0);
  const total = gamesIn(0);
  const shortest = gamesByTurns.findIndex((games) => games > 0);
  const long = gamesByTurns.findIndex((_, turns) => gamesIn(turns + 1) <= total / 200);
  const step = Math.ceil((long - shortest + 1) / MOST_ROWS);

  const rows: { label: string; games: number }[] = [];
  let from = shortest;
  for (; from <= long; from += step) {
    const label = step === 1 ? `${from}` : `${from}-${from + step - 1}`;
    rows.push({ label, games: gamesIn(from, from + step) });
  }
  if (gamesIn(from) > 0) rows.push({ label: `${from}+`, games: gamesIn(from) });

  const lines = columns([
    ['Turns', 'Games'],
    ...rows.map(({ label, games }) => [label, percent(games / total, 1)]),
  ]).split('\n');
  const room = Math.max(0, Math.min(LONGEST_BAR, screenWidth() - (lines[0]?.length ?? 0) - 2));
  const most = Math.max(...rows.map(({ games }) => games));
  const bars = ['', ...rows.map(({ games }) => ink.repeat(Math.round((games / most) * room)))];
  return lines.map((line, row) => `${line}  ${bars[row]}`.trimEnd()).join('\n');
}
