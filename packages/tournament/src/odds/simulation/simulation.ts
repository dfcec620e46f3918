import type { Simulation } from '@parlor/dice';
import type { Character } from '../../characters/character.js';
import { HouseRules } from '../../house-rules/house-rules.js';
import type { Result } from '../../scoring.js';
import type { ByTeam } from '../../team.js';
import { lineUp } from '../fighter/team-states.js';
import { rulesOf, type OddsOptions } from '../odds-options.js';
import { chooseSampler } from './choose-sampler.js';
import type { Sampler, SimulationMethod } from './sampler.js';
import { tableSampler } from './table-sampler.js';

/** Many tournaments, counted. */
export interface TournamentTally {
  readonly runs: number;
  readonly fights: number;
  /** By the score. */
  readonly counts: Readonly<Record<Result, number>>;
  /** By which team was left standing. */
  readonly survives: ByTeam<number>;
}

/** A simulation of tournaments, which says how it plays them. */
export interface TournamentSimulation extends Simulation<TournamentTally> {
  readonly method: SimulationMethod;
  /** As many as last up to about ten seconds. */
  readonly promptRuns: number;
}

/**
 * Tournaments between these fighters, who are left as they were. Each fight is drawn whole from its
 * exact odds, so playing may throw the `OddsError` of a fight that has none. House rules that are
 * too large for that are played die by die.
 */
export function tournamentSimulation(
  fighters: Iterable<Character>,
  options: OddsOptions | HouseRules = {},
): TournamentSimulation {
  const matchup = lineUp(fighters, rulesOf(options));
  // Without `HouseRules`, callers count on the `OddsError` of fighters that the tables cannot hold.
  return simulationOf(
    options instanceof HouseRules ? chooseSampler(matchup) : tableSampler(matchup),
  );
}

export function simulationOf(sampler: Sampler): TournamentSimulation {
  return {
    method: sampler.method,
    runsPerBlock: sampler.runsPerBlock,
    promptRuns: sampler.promptRuns,
    play(runs, dice): TournamentTally {
      const { fights, results, survives } = sampler.play(runs, dice).totals();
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
