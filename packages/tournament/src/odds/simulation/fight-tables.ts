import type { FirstStriker } from '../../first-striker.js';
import { TEAMS } from '../../team.js';
import { rested, winsIn } from '../fight/fight-odds.js';
import { Grids } from '../fight/grids.js';
import { certainly } from '../fighter/fighter-state.js';
import type { Matchup } from '../fighter/team-states.js';
import { OddsError } from '../odds-error.js';
import { aliasTable } from './alias-table.js';

/** How many values a draw has. A table gives each outcome its chance to the nearest 1/DRAWS. */
const DRAWS = 2 ** 31;

/** The most states that a team may have, for its fights to have tables. The five together have 85. */
export const MAX_STATES: number = 1000;

/** Every fight among the five fits in a tenth of this. Memory that is unused costs nothing. */
const CAPACITY: number = 2 ** 23;

/** The directory has a page for each of these. */
export const PAGES: readonly FirstStriker[] = ['coin', ...TEAMS];

/**
 * The alias table of each fight that has been met, packed into whole numbers. The top bits of a
 * draw pick a column, so a table is padded to a power of two, and the rest pick within the column.
 *
 * An outcome is 2 × the id of the winner's state after recovery, plus 1 if the winner is B's.
 */
export class FightTables {
  /** For each page and pair of states: 32 × where its table starts + the bits within a column, or 0. */
  readonly #directory: Int32Array = new Int32Array(PAGES.length * MAX_STATES ** 2);
  /** Two numbers a column: the last draw that is its own outcome's, then 2^16 × alias + own. */
  readonly #columns: Int32Array;
  readonly #matchup: Matchup;
  readonly #grids = new Grids();
  #used: number = 0;

  constructor(matchup: Matchup, capacity: number = CAPACITY) {
    this.#columns = new Int32Array(capacity);
    this.#matchup = matchup;
    // Tables are built as the runs need them, and no number of runs may fail for that.
    matchup.budget.allow(Infinity);
  }

  /** The outcome of a fight between the states with ids `a` and `b`, for a draw of 31 bits. */
  outcome(page: number, a: number, b: number, draw: number): number {
    // `| 0` tells V8 that both sides are 32-bit whole numbers.
    const entry = this.#directory[slotOf(page, a, b)]! || this.#build(page, a, b) | 0;
    const start = entry >> 5;
    const bitsWithin = entry & 31;
    const column = start + 2 * (draw >> bitsWithin);
    // The sign bit picks a half of the second number, which is quicker than a branch on chance.
    const isAlias = (this.#columns[column]! - draw) >>> 31;
    return (this.#columns[column + 1]! >>> (isAlias << 4)) & 0xffff;
  }

  #build(page: number, a: number, b: number): number {
    const { teams, rules } = this.#matchup;
    const fighters = { A: certainly(teams.A.withId(a)), B: certainly(teams.B.withId(b)) };
    const fight = { fighters, first: PAGES[page]!, grid: this.#grids.of(fighters) };
    const wins = winsIn(fight);
    const winners = TEAMS.map((team) => rested(team, fight, wins, rules.recovery));
    const crowded = TEAMS.find((team) => teams[team].size > MAX_STATES);
    if (crowded) throw tooManyStates(teams[crowded].withId(MAX_STATES).kind.type);
    const outcomes = winners.flatMap((spread, side) =>
      spread.map(({ state }) => 2 * state.id + side),
    );
    const chances = winners.flat().map(({ chance }) => chance);

    const bitsWithin = Math.clz32(chances.length - 1) - 1;
    const drawsPerColumn = 2 ** bitsWithin;
    while (chances.length * drawsPerColumn < DRAWS) chances.push(0);

    const start = this.#claim(2 * chances.length);
    aliasTable(chances).forEach(({ share, alias }, column) => {
      const ownDraws = Math.round(Math.min(share, 1) * drawsPerColumn);
      this.#columns[start + 2 * column] = column * drawsPerColumn + ownDraws - 1;
      this.#columns[start + 2 * column + 1] = (outcomes[alias]! << 16) | (outcomes[column] ?? 0);
    });
    return (this.#directory[slotOf(page, a, b)] = (start << 5) | bitsWithin);
  }

  /** When there is no room, all tables are forgotten. They come out the same when built again. */
  #claim(count: number): number {
    if (this.#used + count > this.#columns.length) {
      this.#directory.fill(0);
      this.#used = 0;
    }
    this.#used += count;
    return this.#used - count;
  }
}

function tooManyStates(type: string): OddsError {
  return new OddsError(
    'TOO_MANY_OUTCOMES',
    `With ${type}, one team can be in over ${MAX_STATES} conditions, which is too many for the tables.`,
  );
}

function slotOf(page: number, a: number, b: number): number {
  return (page * MAX_STATES + a) * MAX_STATES + b;
}
