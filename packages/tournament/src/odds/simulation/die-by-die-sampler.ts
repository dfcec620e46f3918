import { seededDice, type Dice } from '@parlor/dice';
import { byTeam } from '../../team.js';
import { Tournament } from '../../tournament.js';
import { Endings } from '../endings.js';
import type { Matchup } from '../fighter/team-states.js';
import { tooLongToPlay, type Sampler } from './sampler.js';

const EVENTS_PER_BLOCK = 2 ** 17;
const PROMPT_EVENTS = 100 * EVENTS_PER_BLOCK;

/** Plays the real game, with the same fighters each time. It needs no table, so any rules will do. */
export function dieByDieSampler({ fighters, rules }: Matchup): Sampler {
  const lineups = { ...fighters };
  const starts = [...fighters.A, ...fighters.B].map(
    (fighter) => [fighter, fighter.condition] as const,
  );
  const endings = new Endings(
    byTeam((team) => fighters[team].length),
    rules.scoring,
  );

  /** Gives how many events there were. */
  function playOnce(dice: Dice, most: number = Infinity): number {
    const tournament = new Tournament(rules);
    for (const fighter of [...lineups.A, ...lineups.B]) tournament.enter(fighter);
    let count = 0;
    for (const events = tournament.play(dice); !events.next().done;)
      if (++count > most) throw tooLongToPlay();
    endings.weights[endings.evenAt + tournament.sizes.A - tournament.sizes.B]!++;
    for (const [fighter, condition] of starts) fighter.condition = condition;
    return count;
  }

  // A tournament may have ten events or ten million, so one is played to see.
  const eventsPerRun = playOnce(seededDice(0), PROMPT_EVENTS);
  return {
    method: 'die-by-die',
    runsPerBlock: Math.ceil(EVENTS_PER_BLOCK / eventsPerRun),
    promptRuns: Math.floor(PROMPT_EVENTS / eventsPerRun),
    reorder(team, order): void {
      lineups[team] = order.map((place) => fighters[team][place]!);
    },
    play(runs, dice): Endings {
      endings.weights.fill(0);
      for (let run = 0; run < runs; run++) playOnce(dice);
      return endings;
    },
  };
}
