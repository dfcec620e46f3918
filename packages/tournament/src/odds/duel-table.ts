import { createCharacter, FIGHTER_TYPES } from '../roster.js';
import { fightOdds } from './fight/fight-odds.js';
import { certainly, totalChance } from './fighter/fighter-state.js';
import { TeamStates } from './fighter/team-states.js';

/** For fresh fighters of the `FIGHTER_TYPES`: the chance that the row, striking first, beats the column. */
export function duelTable(): number[][] {
  // None of the five cares which team it is on, so the same states serve both sides.
  const states = new TeamStates();
  const fighters = FIGHTER_TYPES.map((type) =>
    certainly(states.stateOf(createCharacter({ team: 'A', type, name: type }))),
  );
  return fighters.map((A) => fighters.map((B) => totalChance(fightOdds({ A, B }, 'A').wins.A)));
}
