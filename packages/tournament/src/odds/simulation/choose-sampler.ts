import { dependsOnStart } from '../../characters/recovery.js';
import { otherTeam, TEAMS, type Team } from '../../team.js';
import { MOST_STEPS } from '../budget.js';
import { offensesOf, Track } from '../fight/track.js';
import type { FighterState } from '../fighter/fighter-state.js';
import type { Matchup } from '../fighter/team-states.js';
import { isTooLarge } from '../odds-error.js';
import { dieByDieSampler } from './die-by-die-sampler.js';
import { MAX_STATES } from './fight-tables.js';
import type { Sampler } from './sampler.js';
import { tableSampler } from './table-sampler.js';

/** The most arithmetic that all the tables together may need. Among the five it is 12 million. */
const MAX_WORK = 2e9;
/** Finding that out may take this much, and leave time for the runs. */
const STEPS_TO_SURVEY = MOST_STEPS / 8;

/** The tables if they can hold every fight that may come. It is settled before play, so all threads agree. */
export function chooseSampler(matchup: Matchup): Sampler {
  return canTablesHold(matchup) ? tableSampler(matchup) : dieByDieSampler(matchup);
}

function canTablesHold(matchup: Matchup): boolean {
  matchup.budget.allow(STEPS_TO_SURVEY);
  try {
    const [A, B] = TEAMS.map((team) => surveyOf(team, matchup));
    return !!A && !!B && A.places * (B.places + B.moves) + B.places * A.moves <= MAX_WORK;
  } catch (error) {
    if (isTooLarge(error)) return false;
    throw error;
  }
}

/** The sizes of a team's tracks, summed over every state that it can begin a fight in. None if too many. */
function surveyOf(
  team: Team,
  { teams, states, rules }: Matchup,
): { places: number; moves: number } | undefined {
  const opponents = states[otherTeam(team)];
  const against = offensesOf(opponents);
  const survey = { places: 0, moves: 0 };
  const seen = new Set<FighterState>(states[team]);

  // Each round of this loop is one more win, and nobody can win more fights than they have opponents.
  for (let wins = 0, starts = [...seen]; wins < opponents.length && starts.length > 0; wins++) {
    const known = seen.size;
    for (const start of starts) {
      const track = new Track([start], against);
      survey.places += track.states.length;
      survey.moves += track.moves / against.length;
      const began = dependsOnStart(rules.recovery) ? start : undefined;
      for (const end of track.states) for (const { state } of end.recovered(began)) seen.add(state);
      if (teams[team].size > MAX_STATES) return undefined;
    }
    starts = [...seen].slice(known);
  }
  return survey;
}
