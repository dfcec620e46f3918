// Holds the win rates of many duels against the exact odds.
import { listWords } from '@parlor/input';
import { duelTable, type HouseRules } from '@parlor/tournament';
import { unreadable, fault, right, type Observation } from '../check.js';
import type { Transcript } from '../transcript.js';
import { countOf, isOver, type Game } from './game.js';
import { pileOf } from './pile.js';
import { runOf } from './read.js';
import { Reading } from './reading.js';
import { TypeNames } from './types.js';

/** The most that a right program risks being failed, over all the pairs together. */
const FALSE_ALARM = 1 / 2000;
/** Fewer duels of a pair than this show too little. */
const FEWEST_DUELS = 40;

export interface Duel {
  readonly types: readonly [string, string];
  /** The index of the winner in `types`. */
  readonly winner: number;
}

interface Pair {
  readonly types: readonly [string, string];
  readonly duels: number;
  /** The first type's share of the wins, and the least and most that it should be. */
  readonly share: number;
  readonly range: readonly [number, number];
  /** The chance of a share so far out of range is at most e to the minus this (Chernoff's bound). */
  readonly surprise: number;
}

export class DuelOdds {
  readonly types: readonly string[];
  readonly table: readonly (readonly number[])[];

  constructor(rules: HouseRules) {
    [this.types, this.table] = [rules.types, duelTable(rules, () => {})];
  }

  readonly isSolved = (a: string, b: string): boolean =>
    !Number.isNaN(this.table[this.types.indexOf(a)]?.[this.types.indexOf(b)]);

  /** So that a pass is not taken to cover them. */
  get notes(): string[] {
    const unsolved = this.table.flat().filter(Number.isNaN).length;
    const note = `${unsolved} of the ${this.types.length ** 2} duels could not be solved, and so went unchecked. "parlor tournament odds" shows which.`;
    return unsolved > 0 ? [note] : [];
  }
}

/** What one run of duels shows. */
export function observeDuels(transcript: Transcript, { types, table }: DuelOdds): Observation {
  const [{ games }, names] = [runOf(transcript), new TypeNames(types)];
  const last = games.at(-1) as Game;
  if (last.names.length > 2)
    return unreadable('It does not allow teams of one, so no duel could be played.');
  const duels = games.flatMap((game) => duelOf(game, names) ?? []);
  // To leave out the unread duels would bend the rates, if one type's wins are the unreadable ones.
  if (games.length - duels.length > 1)
    return unreadable(
      `In ${games.length - duels.length} duels it did not show one winner, by name or by the pile.`,
    );
  if (duels.length < types.length ** 2 && countOf('exit', last) === 0)
    return unreadable('It stopped after a few duels. The rates need many, through "play again".');
  return observeRates(duels, types, table);
}

function duelOf(game: Game, types: TypeNames): Duel | undefined {
  if (!isOver(game) || game.names.length !== 2 || game.types.length !== 2) return undefined;
  const reading = new Reading(game, types);
  const [loser, another] = pileOf(reading)?.listed ?? [];
  const winner =
    loser !== undefined && another === undefined
      ? 1 - loser
      : reading.sightings.findLast((sighting) => sighting.kind === 'claim')?.winner;
  return winner === undefined ? undefined : { types: game.types as [string, string], winner };
}

/** `table` has the chance that the row, striking first, beats the column. */
export function observeRates(
  duels: readonly Duel[],
  types: readonly string[],
  table: readonly (readonly number[])[],
): Observation {
  const pairs = types
    .flatMap((one, row) =>
      types.slice(0, row).map((other, column) => {
        const ends = [table[row]?.[column] ?? NaN, 1 - (table[column]?.[row] ?? NaN)];
        return pairOf([one, other], duels, [Math.min(...ends), Math.max(...ends)]);
      }),
    )
    .filter(({ duels, range }) => duels > 0 && !Number.isNaN(range[0]));
  if (isRepeating(duels))
    return unreadable(
      'It plays the same game over and over, so its rates mean nothing. Seed the random numbers once, at the start of main.',
    );

  const off = pairs.filter(({ surprise }) => surprise > Math.log((2 * pairs.length) / FALSE_ALARM));
  if (off.length > 0) return fault(nameSuspects(off), ...off.map(describe));
  const fewest = Math.min(...pairs.map((pair) => pair.duels));
  if (pairs.length === 0 || fewest < FEWEST_DUELS)
    return unreadable(
      `Only ${duels.length} duels were played and read, which is too few. A program that sleeps cannot play enough.`,
    );
  return right(
    `The win rates of ${duels.length.toLocaleString('en')} duels agree with the exact odds.`,
  );
}

function pairOf(
  types: readonly [string, string],
  all: readonly Duel[],
  range: readonly [number, number],
): Pair {
  const duels = all.filter((duel) => types.every((type) => duel.types.includes(type)));
  const share = duels.filter((duel) => duel.types[duel.winner] === types[0]).length / duels.length;
  const nearest = Math.min(Math.max(share, range[0]), range[1]);
  const term = (seen: number, due: number): number =>
    seen === 0 ? 0 : seen * Math.log(seen / due);
  const surprise = duels.length * (term(share, nearest) + term(1 - share, 1 - nearest));
  return { types, duels: duels.length, share, range, surprise };
}

/** Between like fighters, the winning side should change from one duel to the next about half the time. */
function isRepeating(duels: readonly Duel[]): boolean {
  const lastWinners = new Map<string, number>();
  let [chances, changes] = [0, 0];
  for (const { types, winner } of duels.filter(({ types }) => types[0] === types[1])) {
    const last = lastWinners.get(types[0]);
    lastWinners.set(types[0], winner);
    if (last !== undefined) [chances, changes] = [chances + 1, changes + Number(last !== winner)];
  }
  return changes < 0.48 * chances - 2 * Math.sqrt(chances);
}

/** Names the type that accounts for the most of what is off, then the next, until all is accounted for. */
function nameSuspects(off: readonly Pair[]): string {
  const surpriseOf = (type: string): number =>
    off.reduce((sum, pair) => sum + (pair.types.includes(type) ? pair.surprise : 0), 0);
  const suspects = [...new Set(off.flatMap(({ types }) => types))].sort(
    (one, other) => surpriseOf(other) - surpriseOf(one),
  );
  const [worst = ''] = suspects;
  const its = off.filter(({ types }) => types.includes(worst));
  const faultOf = (type: string): string => {
    const gains = its.map(({ types, share, range }) => share > range[1] === (types[0] === type));
    const verb = gains.every(Boolean)
      ? 'wins too often'
      : gains.some(Boolean)
        ? 'wins and loses the wrong fights'
        : 'loses too often';
    return `your ${type} ${verb}`;
  };
  // One pair alone cannot say which of its two is at fault.
  const faults = listWords((its.length === 1 ? (its[0]?.types ?? []) : [worst]).map(faultOf));
  const rest = off.filter((pair) => !its.includes(pair));
  return `It seems that ${faults}. ${rest.length > 0 ? nameSuspects(rest) : 'Check the dice, armor, strength and ability.'}`;
}

function describe({ types: [one, other], duels, share, range }: Pair): string {
  const percent = (chance: number): string =>
    `${(100 * chance).toFixed(Math.min(chance, 1 - chance) < 0.01 ? 2 : 1)}%`;
  return `${one} beat ${other} in ${percent(share)} of ${duels} duels. It should be ${range.map(percent).join(' to ')}, by who strikes first.`;
}
