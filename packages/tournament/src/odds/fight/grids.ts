import { remember } from '../../remember.js';
import { byTeam, type ByTeam } from '../../team.js';
import type { FighterState, Offense, Spread } from '../fighter/fighter-state.js';
import { offensesOf, Track } from './track.js';

/** All that can happen in a fight: a row for each place on A's track, and a column for each on B's. */
export type Grid = ByTeam<Track>;

/** Lays out the grids of fights. Thousands of fights differ only in their chances, and share one. */
export class Grids {
  readonly #starts = byTeam(() => new Map<string, Starts>());

  of(fighters: ByTeam<Spread>): Grid {
    const { A, B } = byTeam((team) => {
      const states = fighters[team].map(({ state }) => state);
      const key = states.map(({ id }) => id).join();
      return remember(this.#starts[team], key, () => new Starts(states));
    });

    // A new state may bring new attacks, and those new states in the opponent.
    for (let known = { A: A.offenses, B: B.offenses }; ;) {
      const grid = { A: A.trackAgainst(known.B), B: B.trackAgainst(known.A) };
      const found = { A: grid.A.offenses, B: grid.B.offenses };
      if (found.A.length + found.B.length === known.A.length + known.B.length) return grid;
      known = found;
    }
  }
}

/** The states that a fighter may begin a fight in, and the tracks that lead on from them. */
class Starts {
  readonly offenses: readonly Offense[];
  readonly #tracks: { readonly against: readonly Offense[]; readonly track: Track }[] = [];

  constructor(readonly states: readonly FighterState[]) {
    this.offenses = offensesOf(states);
  }

  trackAgainst(against: readonly Offense[]): Track {
    const isSame = (others: readonly Offense[]): boolean =>
      others.length === against.length && others.every((offense, at) => offense === against[at]);
    let known = this.#tracks.find((entry) => isSame(entry.against));
    if (!known) this.#tracks.push((known = { against, track: new Track(this.states, against) }));
    return known.track;
  }
}

/** How much arithmetic one pass over a grid takes. */
export function workOf({ A, B }: Grid): number {
  const [rows, columns] = [A.states.length, B.states.length];
  return rows * columns + rows * B.moves + columns * A.moves;
}
