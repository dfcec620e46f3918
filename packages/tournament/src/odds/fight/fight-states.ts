import type { ByTeam } from '../../team.js';
import type { FighterState, Spread } from '../fighter/fighter-state.js';
import { OddsError } from '../odds-error.js';

type States = readonly FighterState[];

/** Every state that each fighter can stand in during a fight. A strike only leads down the list. */
export function statesInFight(fighters: ByTeam<Spread>): ByTeam<States> {
  let A: States = fighters.A.map(({ state }) => state);
  let B: States = fighters.B.map(({ state }) => state);
  // A new state may bring new attacks, and those new states in the opponent.
  for (let offenses = 0; offenses < offensesOf(A).size + offensesOf(B).size;) {
    offenses = offensesOf(A).size + offensesOf(B).size;
    [A, B] = [inOrderOfStrikes(A, B), inOrderOfStrikes(B, A)];
  }
  return { A, B };
}

function offensesOf(states: States): Set<FighterState['offense']> {
  return new Set(states.map(({ offense }) => offense));
}

/** A topological sort, by depth-first search, of all that the opponent can do to `starts`. */
function inOrderOfStrikes(starts: States, opponent: States): States {
  const offenses = offensesOf(opponent);
  const lastFirst: FighterState[] = [];
  const progress: ('open' | 'done' | undefined)[] = [];

  function visit(state: FighterState): void {
    if (progress[state.id] === 'done') return;
    if (progress[state.id] === 'open') throw cycleThrough(state);
    progress[state.id] = 'open';
    for (const offense of offenses) {
      for (const change of state.struckBy(offense).changes) visit(change.state);
    }
    progress[state.id] = 'done';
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
