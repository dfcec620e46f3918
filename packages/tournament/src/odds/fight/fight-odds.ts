import { TEAMS, type ByTeam, type Team } from '../../team.js';
import { mix, type FighterState, type Spread } from '../fighter/fighter-state.js';
import type { FirstStriker } from '../first-striker.js';
import { OddsError } from '../odds-error.js';
import { statesInFight } from './fight-states.js';

/** How a fight may end. */
export interface FightOdds {
  /** Each fighter's chance of winning and then recovering to each state. Together they make 1. */
  readonly wins: ByTeam<Spread>;
  /** How many pairs of states were worked through. */
  readonly pairs: number;
}

/**
 * The exact odds of one fight. Picture a grid with a row for each state of A's fighter, strongest
 * first, and a column for each of B's. A wound moves the fight down or to the right, and never back.
 * So, in reading order, each cell's chance is complete before it is shared out to later cells.
 */
export function fightOdds(fighters: ByTeam<Spread>, first: FirstStriker): FightOdds {
  const { A: rows, B: columns } = statesInFight(fighters);
  const cellOf = cellFinder(rows, columns);
  const pairs = rows.length * columns.length;
  // The chance of coming to each cell with that team about to strike.
  const arrivals = { A: new Float64Array(pairs), B: new Float64Array(pairs) };
  const victories = { A: new Float64Array(rows.length), B: new Float64Array(columns.length) };

  const starters: readonly Team[] = first === 'coin' ? TEAMS : [first];
  for (const team of starters) {
    for (const a of fighters.A) {
      for (const b of fighters.B) {
        arrivals[team][cellOf(a.state, b.state)] = (a.chance * b.chance) / starters.length;
      }
    }
  }

  rows.forEach((a, row) => {
    columns.forEach((b, column) => {
      const toA = arrivals.A[cellOf(a, b)]!;
      const toB = arrivals.B[cellOf(a, b)]!;
      if (toA + toB === 0) return;

      // Strikes with no effect pass the turn to and fro. That geometric series sums to this.
      const onA = a.struckBy(b.offense);
      const onB = b.struckBy(a.offense);
      const eitherEffect = onA.effect + onB.effect - onA.effect * onB.effect;
      if (eitherEffect === 0) throw stalemate(a, b);
      const strikesByA = (toA + toB * (1 - onA.effect)) / eitherEffect;
      const strikesByB = (toB + toA * (1 - onB.effect)) / eitherEffect;

      victories.A[row]! += strikesByA * onB.defeat;
      victories.B[column]! += strikesByB * onA.defeat;
      for (const { state, chance } of onB.changes)
        arrivals.B[cellOf(a, state)]! += strikesByA * chance;
      for (const { state, chance } of onA.changes)
        arrivals.A[cellOf(state, b)]! += strikesByB * chance;
    });
  });

  return { wins: { A: recovered(rows, victories.A), B: recovered(columns, victories.B) }, pairs };
}

function cellFinder(
  rows: readonly FighterState[],
  columns: readonly FighterState[],
): (a: FighterState, b: FighterState) => number {
  const rowStarts: number[] = [];
  const columnNumbers: number[] = [];
  rows.forEach(({ id }, row) => (rowStarts[id] = row * columns.length));
  columns.forEach(({ id }, column) => (columnNumbers[id] = column));
  return (a, b) => rowStarts[a.id]! + columnNumbers[b.id]!;
}

function recovered(states: readonly FighterState[], chances: Float64Array): Spread {
  return mix(states.flatMap((state, at) => (chances[at] ? [[state.recovered, chances[at]]] : [])));
}

function stalemate(a: FighterState, b: FighterState): OddsError {
  return new OddsError(
    'STALEMATE',
    `${a.kind.type} at strength ${a.condition.strength} and ${b.kind.type} at strength ${b.condition.strength} cannot hurt each other, so their fight would never end.`,
  );
}
