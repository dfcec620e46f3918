import wrapAnsi from 'wrap-ansi';

const NARROWEST = 20;
const HANGING_INDENT = '    ';

/** Breaks long lines between words, and indents what is carried over. */
export function fitToScreen(text: string, columns: number): string {
  return text
    .split('\n')
    .map((line) => fitLine(line, Math.max(columns, NARROWEST)))
    .join('\n');
}

function fitLine(line: string, columns: number): string {
  const wrap = (text: string, width: number): string[] =>
    wrapAnsi(text, width, { hard: true, trim: false }).split('\n');
  const [first = '', ...carried] = wrap(line, columns);
  if (carried.length === 0) return line;
  const rest = wrapAnsi(carried.join(''), columns - HANGING_INDENT.length, { hard: true }).split(
    '\n',
  );
  return [first.trimEnd(), ...rest.filter(Boolean).map((part) => HANGING_INDENT + part)].join('\n');
}
