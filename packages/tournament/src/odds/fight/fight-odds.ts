import { dependsOnStart, type RecoveryRule } from '../../characters/recovery.js';
import { teamsFor, type FirstStriker } from '../../first-striker.js';
import type { ByTeam, Team } from '../../team.js';
import { mix, type FighterState, type Spread } from '../fighter/fighter-state.js';
import { OddsError } from '../odds-error.js';
import type { Grid } from './grids.js';

/** One fight. Neither fighter's state need be certain. */
export interface Fight {
  readonly fighters: ByTeam<Spread>;
  readonly first: FirstStriker;
  readonly grid: Grid;
}

/** Each fighter's chance of winning at each place on their track. Together they make 1. */
export type Wins = ByTeam<readonly number[]>;

/**
 * The exact odds of one fight. Picture its grid, with the strongest states at the top left. A wound
 * moves the fight down or to the right, and never back. So, in reading order, each cell's chance is
 * complete before it is shared out to later cells.
 */
export function winsIn(fight: Fight): Wins {
  const { A: rows, B: columns } = fight.grid;
  const width = columns.states.length;
  const { A: arrivalsA, B: arrivalsB } = startOf(fight);
  const wins = { A: rows.states.map(() => 0), B: columns.states.map(() => 0) };
  const strikesOnA = columns.states.map(({ offense }) => rows.struckBy(offense));

  for (let row = 0; row < rows.states.length; row++) {
    const strikesOnB = columns.struckBy(rows.states[row]!.offense);
    for (let column = 0; column < width; column++) {
      const toA = arrivalsA[row * width + column]!;
      const toB = arrivalsB[row * width + column]!;
      if (toA + toB === 0) continue;

      // Strikes with no effect pass the turn to and fro. That geometric series sums to this.
      const onA = strikesOnA[column]![row]!;
      const onB = strikesOnB[column]!;
      const eitherEffect = onA.effect + onB.effect - onA.effect * onB.effect;
      if (eitherEffect === 0) throw stalemate(rows.states[row]!, columns.states[column]!);
      const strikesByA = (toA + toB * (1 - onA.effect)) / eitherEffect;
      const strikesByB = (toB + toA * (1 - onB.effect)) / eitherEffect;

      wins.A[row]! += strikesByA * onB.defeat;
      wins.B[column]! += strikesByB * onA.defeat;
      for (const { state, chance } of onB.changes)
        arrivalsB[row * width + columns.places[state.id]!]! += strikesByA * chance;
      for (const { state, chance } of onA.changes)
        arrivalsA[rows.places[state.id]! * width + column]! += strikesByB * chance;
    }
  }
  return wins;
}

/** The chance that the fight begins in each cell, with that team about to strike. */
function startOf({ fighters, first, grid: { A: rows, B: columns } }: Fight): ByTeam<Float64Array> {
  const width = columns.states.length;
  const cells = rows.states.length * width;
  const arrivals = { A: new Float64Array(cells), B: new Float64Array(cells) };
  const starters = teamsFor(first);
  for (const team of starters) {
    for (const a of fighters.A) {
      for (const b of fighters.B) {
        const cell = rows.places[a.state.id]! * width + columns.places[b.state.id]!;
        arrivals[team][cell] = (a.chance * b.chance) / starters.length;
      }
    }
  }
  return arrivals;
}

/** A fighter's chance of winning and then recovering to each state. `wins` are the fight's. */
export function rested(team: Team, fight: Fight, wins: Wins, recovery: RecoveryRule): Spread {
  const restedFrom = (chances: readonly number[], start?: FighterState): [Spread, number][] =>
    fight.grid[team].states.flatMap((end, place) =>
      chances[place] ? [[end.recovered(start), chances[place]]] : [],
    );
  if (!dependsOnStart(recovery)) return mix(restedFrom(wins[team]));

  // The damage depends on where the winner began, so each beginning is followed apart.
  const starts = fight.fighters[team];
  return mix(
    starts.flatMap((start) => {
      const alone = { ...fight, fighters: { ...fight.fighters, [team]: [start] } };
      return restedFrom((starts.length === 1 ? wins : winsIn(alone))[team], start.state);
    }),
  );
}

function stalemate(a: FighterState, b: FighterState): OddsError {
  return new OddsError(
    'STALEMATE',
    `${a.kind.type} at strength ${a.condition.strength} and ${b.kind.type} at strength ${b.condition.strength} cannot hurt each other, so their fight would never end.`,
  );
}
