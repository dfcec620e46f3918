import { LEAKS } from '@parlor/checks';
import { FileError, listWords, looseForm, quote } from '@parlor/input';
import { readToml, table } from '@parlor/input/toml';
import { stringify } from 'smol-toml';
import * as v from 'valibot';
import type { Assignment, Rubric } from '../assignment.js';

const MOST_POINTS = 1_000_000;
const FORM = 'Write each line as: build = 10';

type Table = Record<string, unknown>;

const WORTH = v.pipe(
  v.union([v.number(), v.pipe(v.string(), v.regex(/\d/), v.transform(Number), v.number())]),
  v.minValue(0),
  v.maxValue(MOST_POINTS),
);

const NOTES = v.strictObject(
  {
    classes: namesUnder('classes'),
    files: namesUnder('files'),
    forbidden: namesUnder('forbidden'),
  },
  ({ input }) =>
    `${quote(String(input))} does not go under [notes]. Use classes, files or forbidden.`,
);

/** Points may also stand at the top, with no heading. */
const RUBRIC = v.pipe(
  heading('rubric'),
  v.looseObject({
    points: v.optional(heading('points'), {}),
    notes: v.optional(v.pipe(heading('notes'), NOTES), {}),
  }),
);

/** Reads a rubric, in which a check that is left out is worth nothing. Throws a `FileError`. */
export function readRubric(bytes: Uint8Array, usual: Assignment): Rubric {
  const { points, notes, ...top } = readToml(bytes, { shape: RUBRIC, mends: [[/^/, FORM]] });
  const given = [...Object.entries(top), ...Object.entries(points)].filter(
    ([id]) => id !== 'title',
  );
  const hasOnlyNotes = given.length === 0 && Object.keys(notes).length > 0;
  return {
    points: hasOnlyNotes ? usual.rubric.points : readPoints(given, usual),
    expected: { ...usual.rubric.expected, ...notes },
  };
}

export function writeRubric({ points, expected }: Rubric): string {
  return stringify({ points, notes: expected });
}

/** A table whose keys may be in any letter case. */
function heading(name: string): v.GenericSchema<unknown, Table> {
  const withLooseKeys = (given: Table): Table =>
    tableOf(Object.entries(given).map(([key, value]) => [looseForm(key), value]));
  return v.pipe(table(`${quote(name)} must be a heading: [${name}]`), v.transform(withLooseKeys));
}

function tableOf(entries: readonly [string, unknown][]): Table {
  const keys = entries.map(([key]) => key);
  const repeated = keys.find((key, at) => keys.indexOf(key) !== at);
  if (repeated !== undefined) throw FileError.of(`${quote(repeated)} is given twice; keep one.`);
  return Object.fromEntries(entries);
}

function namesUnder(
  key: string,
): v.ExactOptionalSchema<v.GenericSchema<unknown, string[]>, undefined> {
  const fault = `Write ${key} as a list of names in quotes: ${key} = ["one", "two"]`;
  const names = v.pipe(
    v.unknown(),
    v.transform((given) => [given].flat()),
    v.array(v.pipe(v.string(fault), v.trim())),
    v.filterItems((name) => name !== ''),
  );
  return v.exactOptional(names);
}

function readPoints(given: readonly [string, unknown][], usual: Assignment): Rubric['points'] {
  const points = Object.fromEntries(Object.keys(usual.rubric.points).map((id) => [id, 0]));
  const ids = [...Object.keys(points), LEAKS.id];
  for (const [id, value] of Object.entries(tableOf(given))) {
    const { success, output: worth } = v.safeParse(WORTH, value);
    const whyNotRun = new Map(Object.entries(usual.notRun ?? {})).get(id);
    if (whyNotRun !== undefined && worth === 0) continue;
    if (!ids.includes(id))
      throw FileError.of(whyNotRun ?? `${quote(id)} is not a check. Use ${listWords(ids)}.`);
    if (!success)
      throw FileError.of(
        `The points for ${id} must be a number from 0 to ${MOST_POINTS.toLocaleString('en')}.`,
      );
    points[id] = worth;
  }
  if (Object.values(points).some((worth) => worth > 0)) return points;
  throw FileError.of(`No check is worth any points. ${FORM}`);
}
