import { TEAMS, type ByTeam } from '../../team.js';
import { fightOdds } from '../fight/fight-odds.js';
import { certainly } from '../fighter/fighter-state.js';
import { MAX_STATES, type TeamStates } from '../fighter/team-states.js';
import type { FirstStriker } from '../first-striker.js';
import { aliasTable } from './alias-table.js';

/** How many values a draw has. A table gives each outcome its chance to the nearest 1/DRAWS. */
const DRAWS = 2 ** 31;

// Every fight among the built-in types fits in a tenth of this. Memory that is unused costs nothing.
const CAPACITY = 2 ** 23;

/**
 * The alias table of each fight that has been met, packed into whole numbers. The top bits of a
 * draw pick a column, so a table is padded to a power of two, and the rest pick within the column.
 *
 * An outcome is 2 × the id of the winner's state after recovery, plus 1 if the winner is B's.
 */
export class FightTables {
  /** For each pair of states: 32 × where its table starts + the bits within a column, or 0. */
  readonly #directory: Int32Array = new Int32Array(MAX_STATES * MAX_STATES);
  /** Two numbers a column: the last draw that is its own outcome's, then 2^16 × alias + own. */
  readonly #columns: Int32Array;
  readonly #teams: ByTeam<TeamStates>;
  readonly #first: FirstStriker;
  #used: number = 0;

  constructor(teams: ByTeam<TeamStates>, first: FirstStriker, capacity: number = CAPACITY) {
    this.#columns = new Int32Array(capacity);
    this.#teams = teams;
    this.#first = first;
  }

  /** The outcome of a fight between the states with ids `a` and `b`, for a draw of 31 bits. */
  outcome(a: number, b: number, draw: number): number {
    // `| 0` tells V8 that both sides are 32-bit whole numbers.
    const entry = this.#directory[a * MAX_STATES + b]! || this.#build(a, b) | 0;
    const start = entry >> 5;
    const bitsWithin = entry & 31;
    const column = start + 2 * (draw >> bitsWithin);
    // The sign bit picks a half of the second number, which is quicker than a branch on chance.
    const isAlias = (this.#columns[column]! - draw) >>> 31;
    return (this.#columns[column + 1]! >>> (isAlias << 4)) & 0xffff;
  }

  #build(a: number, b: number): number {
    const { A, B } = this.#teams;
    const fighters = { A: certainly(A.withId(a)), B: certainly(B.withId(b)) };
    const { wins } = fightOdds(fighters, this.#first);
    const outcomes = TEAMS.flatMap((team, side) =>
      wins[team].map(({ state }) => 2 * state.id + side),
    );
    const chances = [...wins.A, ...wins.B].map(({ chance }) => chance);

    const bitsWithin = Math.clz32(chances.length - 1) - 1;
    const drawsPerColumn = 2 ** bitsWithin;
    while (chances.length * drawsPerColumn < DRAWS) chances.push(0);

    const start = this.#claim(2 * chances.length);
    aliasTable(chances).forEach(({ share, alias }, column) => {
      const ownDraws = Math.round(Math.min(share, 1) * drawsPerColumn);
      this.#columns[start + 2 * column] = column * drawsPerColumn + ownDraws - 1;
      this.#columns[start + 2 * column + 1] = (outcomes[alias]! << 16) | (outcomes[column] ?? 0);
    });
    return (this.#directory[a * MAX_STATES + b] = (start << 5) | bitsWithin);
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
