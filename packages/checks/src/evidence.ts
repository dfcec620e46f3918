import { escapeUnsafe } from '@parlor/input';

const MOST_LINES = 14;
const LONGEST_LINE = 160;

/** The last of a program's lines under a heading, safe to print. Nothing if there are none. */
export function quoted(heading: string, text: string | readonly string[]): string {
  const lines = (typeof text === 'string' ? text.slice(-20_000).split('\n') : text)
    .map((line) => line.replaceAll('\t', '  ').trim())
    .filter((line) => line !== '');
  if (lines.length === 0) return '';
  const shown = lines.slice(-MOST_LINES).map((line) => {
    const kept = line.length > LONGEST_LINE ? `${line.slice(0, LONGEST_LINE)}...` : line;
    return `  | ${escapeUnsafe(kept)}`;
  });
  return [heading, ...(lines.length > MOST_LINES ? ['  | ...'] : []), ...shown].join('\n');
}

/** The whole lines of `text` that run from one position to another. */
export function linesAround(text: string, from: number, to: number = from): string {
  const end = text.indexOf('\n', to);
  return text.slice(text.lastIndexOf('\n', from) + 1, end === -1 ? undefined : end);
}
