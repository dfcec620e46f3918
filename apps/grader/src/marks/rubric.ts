import { LEAKS } from '@parlor/checks';
import { FileError, listWords, looseForm, quote, readOrThrow, readText } from '@parlor/input';
import { readToml, table } from '@parlor/input/toml';
import * as v from 'valibot';
import type { Assignment, Part, Rubric } from '../assignment.js';
import { OWN_COLUMNS } from './columns.js';

const MOST_POINTS = 1_000_000;
const LONGEST_PART_NAME = 60;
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

const LATE_FORM = 'Under [late], write a number from 0 to 100: percent = 10';
const LATE = v.strictObject(
  { percent: v.message(v.pipe(WORTH, v.maxValue(100)), LATE_FORM) },
  LATE_FORM,
);

/** Points may also stand at the top, with no heading. */
const RUBRIC = v.pipe(
  heading('rubric'),
  v.looseObject({
    points: v.optional(heading('points'), {}),
    byhand: v.optional(table('"by_hand" must be a heading: [by_hand]'), {}),
    late: v.optional(v.pipe(heading('late'), LATE)),
    notes: v.optional(v.pipe(heading('notes'), NOTES), {}),
  }),
);

/** Reads a rubric. If it gives any points, whatever it leaves out is worth nothing. Throws a `FileError`. */
export function readRubric(bytes: Uint8Array, usual: Assignment): Rubric {
  const { points, byhand, late, notes, ...top } = readToml(bytes, {
    shape: RUBRIC,
    mends: [[/^/, FORM]],
  });
  const checks = [...Object.entries(top), ...Object.entries(points)].filter(
    ([id]) => id !== 'title',
  );
  const parts = Object.entries(byhand);
  const rest = {
    latePercent: late?.percent ?? 0,
    expected: { ...usual.rubric.expected, ...notes },
  };
  if (checks.length + parts.length === 0) {
    if (late) return { ...usual.rubric, ...rest };
    if (Object.keys(notes).length > 0)
      checks.push(...Object.entries(usual.impliedPoints ?? usual.rubric.points));
  }

  const rubric = { points: readPoints(checks, usual), byHand: readParts(parts, usual), ...rest };
  if (rubric.byHand.length > 0 || Object.values(rubric.points).some(Boolean)) return rubric;
  throw FileError.of(`No check is worth any points. ${FORM}`);
}

/** A table whose keys may be in any letter case. */
function heading(name: string): v.GenericSchema<unknown, Table> {
  const withLooseKeys = (given: Table): Table =>
    tableOf(Object.entries(given).map(([key, value]) => [looseForm(key), value]));
  return v.pipe(table(`${quote(name)} must be a heading: [${name}]`), v.transform(withLooseKeys));
}

function tableOf(entries: readonly [string, unknown][]): Table {
  requireDistinct(entries.map(([key]) => key));
  return Object.fromEntries(entries);
}

function requireDistinct(keys: readonly string[]): void {
  const repeated = keys.find((key, at) => keys.indexOf(key) !== at);
  if (repeated !== undefined) throw FileError.of(`${quote(repeated)} is given twice; keep one.`);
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
  const ids = checkIdsOf(usual);
  for (const [id, value] of Object.entries(tableOf(given))) {
    const whyNotRun = new Map(Object.entries(usual.notRun ?? {})).get(id);
    if (whyNotRun !== undefined && v.safeParse(WORTH, value).output === 0) continue;
    if (!ids.includes(id))
      throw FileError.of(
        whyNotRun ??
          `${quote(id)} is not a check. Use ${listWords(ids)}. A part that a person marks goes under [by_hand].`,
      );
    points[id] = readWorth(id, value);
  }
  return points;
}

/** Each part names a column of by-hand.csv, so no other column may have its name. */
function readParts(given: readonly [string, unknown][], usual: Assignment): Part[] {
  const taken = [...OWN_COLUMNS, ...checkIdsOf(usual), ...Object.keys(usual.notRun ?? {})];
  requireDistinct(given.map(([name]) => looseForm(name.trim())));
  const parts = given.map(([key, value]) => {
    const name = readOrThrow(
      () => readText(key, 'A part’s name', LONGEST_PART_NAME),
      (fault) => FileError.of(fault),
    );
    if (taken.includes(looseForm(name)))
      throw FileError.of(
        `${quote(name)} cannot go under [by_hand], as a check or a column of by-hand.csv has that name. Choose another.`,
      );
    return { name, worth: readWorth(name, value) };
  });
  return parts.filter(({ worth }) => worth > 0);
}

function checkIdsOf({ rubric }: Assignment): string[] {
  return [...Object.keys(rubric.points), LEAKS.id];
}

function readWorth(name: string, value: unknown): number {
  const { success, output } = v.safeParse(WORTH, value);
  if (success) return output;
  throw FileError.of(
    `The points for ${name} must be a number from 0 to ${MOST_POINTS.toLocaleString('en')}.`,
  );
}
