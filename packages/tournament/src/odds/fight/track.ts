import { STEPS } from '../budget.js';
import type { FighterState, Offense, StrikeOdds } from '../fighter/fighter-state.js';
import { OddsError } from '../odds-error.js';

/**
 * Every state that one fighter can stand in during a fight, such as a Vampire at strength 7, 6, 5 and
 * so on down to 1. A strike only ever leads to a later place on the track.
 */
export class Track {
  readonly states: readonly FighterState[];
  /** Each state's place, by its id. */
  readonly places: Int32Array;
  /** The different offenses that the fighter has along the way. For the five, there is only one. */
  readonly offenses: readonly Offense[];
  /** How many ways there are to go from one place to another. */
  readonly moves: number;
  readonly #strikes: ReadonlyMap<Offense, readonly StrikeOdds[]>;

  /** The track of a fighter who begins in any of `starts`, and faces the offenses `against`. */
  constructor(starts: readonly FighterState[], against: readonly Offense[]) {
    const states = (this.states = inOrderOfStrikes(starts, against));
    this.places = new Int32Array(Math.max(...states.map(({ id }) => id)) + 1);
    states.forEach(({ id }, place) => (this.places[id] = place));
    this.offenses = offensesOf(states);
    this.#strikes = new Map(
      against.map((offense) => [offense, states.map((state) => state.struckBy(offense))]),
    );
    this.moves = [...this.#strikes.values()]
      .flat()
      .reduce((sum, { changes }) => sum + changes.length, 0);
  }

  /** What a strike does at each place. */
  struckBy(offense: Offense): readonly StrikeOdds[] {
    return this.#strikes.get(offense) as readonly StrikeOdds[];
  }
}

export function offensesOf(states: readonly FighterState[]): Offense[] {
  return [...new Set(states.map(({ offense }) => offense))];
}

/** A topological sort, by depth-first search, of all that the offenses can do to `starts`. */
function inOrderOfStrikes(
  starts: readonly FighterState[],
  offenses: readonly Offense[],
): FighterState[] {
  const lastFirst: FighterState[] = [];
  const progress = new Map<FighterState, 'open' | 'done'>();

  function visit(state: FighterState): void {
    if (progress.get(state) === 'done') return;
    if (progress.has(state)) throw cycleThrough(state);
    progress.set(state, 'open');
    for (const offense of offenses) {
      const { changes } = state.struckBy(offense);
      state.kind.budget.spend(STEPS.share * changes.length);
      for (const change of changes) visit(change.state);
    }
    progress.set(state, 'done');
    lastFirst.push(state);
  }

  starts.forEach(visit);
  return lastFirst.reverse();
}

function cycleThrough({ kind, condition }: FighterState): OddsError {
  return new OddsError(
    'CYCLE',
    `${kind.type} heals in a cycle: within one fight it can leave the condition ${JSON.stringify(condition)} and come back to it.`,
  );
}
