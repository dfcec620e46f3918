import stringWidth from 'string-width';
import wrapAnsi from 'wrap-ansi';
import { FULL_WIDTH } from '../screen.js';
import { unfold } from './unfold.js';

const NARROWEST = 20;
const WIDEST_INDENT = 8;

/** Breaks long lines between words. What is carried over is indented. */
export function fitToScreen(text: string, columns: number): string {
  return (columns < FULL_WIDTH ? unfold(text, columns) : text)
    .split('\n')
    .map((line) => fitLine(line, Math.max(columns, NARROWEST)))
    .join('\n');
}

function fitLine(line: string, columns: number): string {
  if (stringWidth(line) <= columns) return line;
  const text = line.trimStart();
  const indent = Math.min(line.length - text.length, WIDEST_INDENT);
  const hanging = Math.max(indent, 4);
  const wrapped = wrapAnsi(text, columns - hanging, { hard: true });
  return ' '.repeat(indent) + wrapped.replaceAll('\n', `\n${' '.repeat(hanging)}`);
}
