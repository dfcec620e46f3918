import { escapeUnsafe } from '@parlor/input';
import { errorsOf, type Answer, type Exchange, type Transcript } from './transcript.js';

const MOST_LINES = 14;
const MOST_INPUTS = 50;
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

/** What both sides said up to one of our answers, and the first few lines that it brought. */
export function wordsUpTo(answer: Answer | undefined, { exchanges }: Transcript): string {
  const at = exchanges.findIndex((exchange) => exchange.answer === answer);
  const next = exchanges.slice(at, at + 1).map((it) => ({
    ...it,
    printed: it.printed.split(/\n\s*/, 3).join('\n'),
  }));
  return quotedTalk('It went like this', [...exchanges.slice(0, at), ...next]);
}

function quotedTalk(heading: string, exchanges: readonly Exchange[]): string {
  const last = exchanges.slice(-2 * MOST_LINES);
  const said = last.map(({ answer, printed }) => (answer ? `«${answer.line}»\n` : '') + printed);
  const marks = last.some(({ answer }) => answer) ? ', with our answers in « »' : '';
  return quoted(`${heading}${marks}:`, said.join(''));
}

/** The end of what both sides said, and of the program's standard error. */
export function lastWordsOf(transcript: Transcript): string {
  return [
    quotedTalk('It ended like this', transcript.exchanges),
    quoted('Its standard error ended with:', errorsOf(transcript).trimEnd().split('\n').slice(-5)),
  ]
    .filter((part) => part !== '')
    .join('\n');
}

/** Every line that we typed, numbered, with what it was for. Lines that are alike share a row. */
export function inputOf({ exchanges }: Transcript): string {
  const typed = exchanges.flatMap(({ answer }) =>
    answer
      ? `${escapeUnsafe(answer.line || '(Enter)').padEnd(16)}${answer.line ? (answer.effect === 'type' && answer.value) || answer.meaning : ''}`.trimEnd()
      : [],
  );
  const starts = [...typed.keys()].filter(
    (at) => typed[at] !== typed[at - 1] || typed[at] !== '(Enter)',
  );
  const rows = starts.map((start, at) => {
    const end = starts[at + 1] ?? typed.length;
    return `${(end > start + 1 ? `${start + 1}-${end}` : `${end}`).padStart(7)}  ${typed[start]}`;
  });
  if (rows.length === 0) return '';
  return [
    'What was typed in that run:',
    ...rows.slice(0, MOST_INPUTS),
    ...(rows.length > MOST_INPUTS ? ['    ...'] : []),
  ].join('\n');
}
