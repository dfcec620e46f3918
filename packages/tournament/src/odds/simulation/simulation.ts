import type { Simulation } from '@parlor/dice';
import type { Character } from '../../characters/character.js';
import type { Result } from '../../events.js';
import type { ByTeam } from '../../team.js';
import { lineUp, newTeamStates } from '../fighter/team-states.js';
import { readFirstStriker, type OddsOptions } from '../first-striker.js';
import { FightTables } from './fight-tables.js';
import { sampler } from './sampler.js';

/** Many tournaments, counted. */
export interface TournamentTally {
  readonly runs: number;
  readonly fights: number;
  /** By the score. */
  readonly counts: Readonly<Record<Result, number>>;
  /** By which team was left standing. */
  readonly survives: ByTeam<number>;
}

// A block lasts some milliseconds at any team size. Changing this changes what a seed gives.
const FIGHTERS_PER_BLOCK = 2 ** 21;

/**
 * Tournaments between these fighters, who are left as they were. Each fight is drawn whole from its
 * exact odds, so playing may throw the `OddsError` of a fight that has none.
 */
export function tournamentSimulation(
  fighters: Iterable<Character>,
  { first = 'coin' }: OddsOptions = {},
): Simulation<TournamentTally> {
  const teams = newTeamStates();
  const { A, B } = lineUp(fighters, teams);
  const lineups = { A: A.map(({ id }) => id), B: B.map(({ id }) => id) };
  const sample = sampler(lineups, new FightTables(teams, readFirstStriker(first)));
  return {
    runsPerBlock: Math.floor(FIGHTERS_PER_BLOCK / (A.length + B.length)),
    play(runs, dice): TournamentTally {
      const { fights, results, survives } = sample(runs, dice).totals();
      return { runs, fights, counts: results, survives };
    },
    add: (one, other) => ({
      runs: one.runs + other.runs,
      fights: one.fights + other.fights,
      counts: addByKey(one.counts, other.counts),
      survives: addByKey(one.survives, other.survives),
    }),
  };
}

function addByKey<Key extends string>(
  first: Readonly<Record<Key, number>>,
  second: Readonly<Record<Key, number>>,
): Record<Key, number> {
  const sums: Record<Key, number> = { ...first };
  for (const key in second) sums[key] += second[key];
  return sums;
}
