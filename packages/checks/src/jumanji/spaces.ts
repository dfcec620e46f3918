// Reads the paths that a driver prints, in whatever layout.
import type { Space } from '@parlor/jumanji';
import { SPACE_WORDS } from './vocabulary.js';

/** A special space, and where a path has it. */
export interface Entry {
  readonly position: number;
  readonly space: Space;
}

type Token = number | Space;

/** Fewer entries than this are talk about spaces, and not a path. */
const FEWEST_ENTRIES = 8;

const SPACES = Object.keys(SPACE_WORDS) as Space[];
const TOKEN = new RegExp(
  [...SPACES.map((space) => `(${SPACE_WORDS[space].source})`), '-?\\b\\d+'].join('|'),
  'g',
);

export function spacesIn(text: string): Space[] {
  return tokensIn(text).filter((token) => typeof token === 'string');
}

/** The text without the 5 and 8 of "wait for 5 or 8", in small letters. */
export function withoutWaits(text: string): string {
  return text.toLowerCase().replace(new RegExp(SPACE_WORDS['wait for 5 or 8'], 'g'), 'wait');
}

function tokensIn(text: string): Token[] {
  // In "rhino-13" and "rhino - 13" the dash is no minus.
  const matches = [
    ...text
      .toLowerCase()
      .replace(/(?<=[\p{L}\d-])-/gu, ' ')
      .matchAll(TOKEN),
  ];
  return matches.map((match) => SPACES[match.slice(1).findIndex(Boolean)] ?? Number(match[0]));
}

/** Each way of reading `text` as a path that leaves none of its special spaces without a number. */
export function pathsIn(text: string): Entry[][] {
  // A heading may have a number and a space's word in it, as in "Path of 42 jungle spaces:".
  const lines = text
    .split('\n')
    .filter((line) => !/:\s*$/.test(line))
    .map(tokensIn);
  const count = (spaces: readonly Token[], space: Space): number =>
    spaces.filter((it) => it === space).length;
  // "Jungle" may also be the name of the place.
  const isComplete = (entries: readonly Entry[]): boolean =>
    (['rhino', 'wait for 5 or 8'] as const).every(
      (space) =>
        count(
          entries.map((it) => it.space),
          space,
        ) >= count(lines.flat(), space),
    );
  const readings = [
    lines.flatMap(numbersFirst),
    lines.flatMap(numbersLast),
    unnumbered(lines.flat()),
  ]
    .map((entries) => entries.filter(({ space }) => space !== 'blank'))
    .filter((entries) => entries.length >= FEWEST_ENTRIES && isComplete(entries));
  // In "1. rhino at 13", the first number only counts the lines.
  const uncounted = readings.filter((entries) =>
    entries.some(({ position }, at) => position - at !== entries[0]?.position),
  );
  return uncounted.length > 0 ? uncounted : readings;
}

/** "13 : rhino". */
function numbersFirst(tokens: readonly Token[]): Entry[] {
  return tokens.flatMap((space, at) => {
    const position = tokens[at - 1];
    return typeof space === 'string' && typeof position === 'number' ? { position, space } : [];
  });
}

/** "rhino at 13", or "rhino: 2, 13, 40". */
function numbersLast(tokens: readonly Token[]): Entry[] {
  return tokens.flatMap((position, at) => {
    const space = tokens.slice(0, at).findLast((token) => typeof token === 'string');
    return typeof position === 'number' && space ? { position, space } : [];
  });
}

/** Every space in turn, blanks too. */
function unnumbered(tokens: readonly Token[]): Entry[] {
  const spaces = tokens.filter((token) => typeof token === 'string');
  const isBare = spaces.includes('blank') && tokens.length < spaces.length + FEWEST_ENTRIES;
  return isBare ? spaces.map((space, position) => ({ position, space })) : [];
}
