import { FileError, fileText, listWords, looseForm, quote } from '@parlor/input';
import { parse, stringify, TomlError } from 'smol-toml';
import type { Examiner, Expectations } from '../assignment.js';

export const MAX_RUBRIC_BYTES: number = 64 * 2 ** 10;
const MOST_POINTS = 1_000_000;
const FORM = 'Write each line as: build = 10';

/** What each check is worth, and what gets a note. */
export type Rubric = Pick<Examiner, 'points' | 'expected'>;

type Table = Readonly<Record<string, unknown>>;

/** Reads a rubric, in which a check that is left out is worth nothing. Throws a `FileError`. */
export function readRubric(bytes: Uint8Array, usual: Examiner): Rubric {
  const { points = {}, notes = {}, ...top } = withLooseKeys(parseToml(bytes));
  const given = [top, tableOf('points', points)]
    .flatMap((table) => Object.entries(table))
    .filter(([key]) => key !== 'title');
  const hasOnlyNotes = given.length === 0 && Object.keys(tableOf('notes', notes)).length > 0;
  return {
    points: hasOnlyNotes ? usual.points : readPoints(given, usual),
    expected: readExpectations(tableOf('notes', notes), usual.expected),
  };
}

export function writeRubric({ points, expected }: Rubric): string {
  return stringify({ points, notes: expected });
}

function parseToml(bytes: Uint8Array): Table {
  const lines = fileText(bytes, MAX_RUBRIC_BYTES).split(/\r\n?|\n/);
  try {
    return parse(lines.join('\n'));
  } catch (error) {
    if (!(error instanceof TomlError)) throw error;
    const line = quote(lines[error.line - 1]?.trim() ?? '');
    const cause = error.message.includes('redefine')
      ? 'repeats an earlier line.'
      : `is not TOML. ${/[“”‘’]/.test(line) ? 'Use straight quotes.' : FORM}`;
    throw FileError.of(`${line} ${cause}`, error.line);
  }
}

function withLooseKeys(table: Table): Table {
  const entries = Object.entries(table).map(([key, value]) => [looseForm(key), value] as const);
  checkOnce(entries.map(([key]) => key));
  return Object.fromEntries(entries);
}

function checkOnce(keys: readonly string[]): void {
  const repeated = keys.find((key, at) => keys.indexOf(key) !== at);
  if (repeated !== undefined) throw FileError.of(`${quote(repeated)} is given twice; keep one.`);
}

function tableOf(name: string, value: unknown): Table {
  if (typeof value === 'object' && value && !Array.isArray(value))
    return withLooseKeys(value as Table);
  throw FileError.of(`${quote(name)} must be a heading: [${name}]`);
}

function readPoints(given: readonly [string, unknown][], usual: Examiner): Rubric['points'] {
  checkOnce(given.map(([id]) => id));
  const ids = Object.keys(usual.points);
  const points = Object.fromEntries(ids.map((id) => [id, 0]));
  for (const [id, value] of given) {
    const worth = typeof value === 'string' && value.trim() !== '' ? Number(value) : value;
    const whyNotRun = new Map(Object.entries(usual.notRun ?? {})).get(id);
    if (whyNotRun !== undefined && worth === 0) continue;
    if (!ids.includes(id))
      throw FileError.of(whyNotRun ?? `${quote(id)} is not a check. Use ${listWords(ids)}.`);
    if (typeof worth !== 'number' || !(worth >= 0 && worth <= MOST_POINTS))
      throw FileError.of(
        `The points for ${id} must be a number from 0 to ${MOST_POINTS.toLocaleString('en')}.`,
      );
    points[id] = worth;
  }
  if (Object.values(points).some((worth) => worth > 0)) return points;
  throw FileError.of(`No check is worth any points. ${FORM}`);
}

function readExpectations(notes: Table, usual: Expectations): Expectations {
  const lists = Object.entries(notes).map(([key, value]): [string, string[]] => {
    const known = Object.keys(usual);
    if (!known.includes(key))
      throw FileError.of(`${quote(key)} does not go under [notes]. Use ${listWords(known)}.`);
    const names: unknown[] = [value].flat();
    if (names.every((name) => typeof name === 'string'))
      return [key, names.map((name) => name.trim()).filter((name) => name !== '')];
    throw FileError.of(`Write ${key} as a list of names in quotes: ${key} = ["one", "two"]`);
  });
  return { ...usual, ...Object.fromEntries(lists) };
}
