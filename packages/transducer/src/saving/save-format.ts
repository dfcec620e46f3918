import { GENERATOR } from '@parlor/dice';
import { FileError, listWords, quote, readOrThrow, Refusal } from '@parlor/input';
import * as v from 'valibot';
import { checkShape } from '../check-shape.js';

/** The size of the largest save that is written or read. */
export const MAX_SAVE_BYTES: number = 32 * 2 ** 20;

const FORMAT = 'parlor-save';
const VERSION = 1;

/** What a save's first line says of its game. */
export interface SaveHeader {
  readonly game: string;
  readonly rulesVersion: number;
  readonly seed: number;
  readonly options: unknown;
}

/** One of a save's later lines. */
export type SaveEntry = { readonly answer: string } | { readonly undo: true };

const SIGNATURE = v.object({ format: v.literal(FORMAT) });
const VERSIONED = v.object({ version: v.number() });
const HEADER = v.strictObject({
  ...SIGNATURE.entries,
  ...VERSIONED.entries,
  game: v.string(),
  rulesVersion: v.number(),
  generator: v.string(),
  seed: v.number(),
  options: v.unknown(),
});
const ENTRY = v.union([
  v.strictObject({ answer: v.string() }),
  v.strictObject({ undo: v.literal(true) }),
]);

/** How every save that Parlor writes begins. */
export const SAVE_START: string = `{"format":"${FORMAT}"`;

/** A save's first line, with its line break. */
export function headerLine({ game, rulesVersion, seed, options }: SaveHeader): string {
  return `${JSON.stringify({ format: FORMAT, version: VERSION, game, rulesVersion, generator: GENERATOR, seed, options })}\n`;
}

/** One of a save's later lines, with its line break. */
export function entryLine(entry: SaveEntry): string {
  return `${JSON.stringify(entry)}\n`;
}

/** Checks the JSON of a first line. Throws a `Refusal`. */
export function readHeader(json: unknown): SaveHeader {
  if (!v.is(SIGNATURE, json))
    throw new Refusal('This is not a saved game. Make one with --save or /save.');
  // The version comes first, because a later format may have other keys.
  const { version } = checkShape(VERSIONED, json, 'header');
  if (version !== VERSION) throw new Refusal(unknownVersion('save format', version, [VERSION]));

  const { game, rulesVersion, generator, seed, options } = checkShape(HEADER, json, 'header');
  if (generator !== GENERATOR) {
    throw new Refusal(
      `The save's dice come from ${quote(generator)}, and this Parlor has only ${GENERATOR}.`,
    );
  }
  return { game, rulesVersion, seed, options };
}

/** Checks the JSON of a later line. Throws a `Refusal`. */
export function readEntry(json: unknown): SaveEntry {
  if (v.is(ENTRY, json)) return json;
  throw new Refusal('This line is damaged: it should be {"answer":"..."} or {"undo":true}.');
}

/** Why a save's version of `what` cannot be opened. */
export function unknownVersion(what: string, found: number, known: readonly number[]): string {
  const advice = found > Math.max(...known) ? ' It needs a newer Parlor.' : '';
  const ours = listWords(known.map(String), 'and');
  return `The ${what} version is ${found}, and this Parlor knows ${ours}.${advice}`;
}

/** Runs `read`, and turns its `Refusal` into the fault of one line of a file. */
export function atLine<Value>(line: number, read: () => Value): Value {
  return readOrThrow(read, (message) => FileError.of(message, line));
}
