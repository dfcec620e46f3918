import type { SeededDice } from '@parlor/dice';
import { SCHEDULES, toss, type Schedule } from '../../first-striker.js';
import { Endings } from '../endings.js';
import type { Matchup } from '../fighter/team-states.js';
import { FightTables, PAGES } from './fight-tables.js';
import type { Sampler } from './sampler.js';

const FIGHTERS_PER_BLOCK = 2 ** 21;
const PROMPT_FIGHTERS = 200_000_000;

/**
 * The tuned loop: tournaments with one draw, and no allocation, for each fight. Fighters are state
 * ids. It is a closure because V8 then compiles the arrays in as constants.
 */
export function tableSampler(matchup: Matchup): Sampler {
  const { states, rules } = matchup;
  const tables = new FightTables(matchup);
  const [sizeA, sizeB] = [states.A.length, states.B.length];
  // Round n takes entry n of both queues. Winners go on the end, so the lineups stay as they are.
  const queueA = new Int32Array(sizeA + sizeB);
  const queueB = new Int32Array(sizeA + sizeB);
  queueA.set(states.A.map(({ id }) => id));
  queueB.set(states.B.map(({ id }) => id));
  const schedules = SCHEDULES[rules.first].map((schedule: Schedule) => ({
    oddPage: PAGES.indexOf(schedule[0]),
    evenPage: PAGES.indexOf(schedule[1]),
  }));
  const endings = new Endings({ A: sizeA, B: sizeB }, rules.scoring);
  const { weights, evenAt } = endings;

  function playOnce(dice: SeededDice): void {
    const { oddPage, evenPage } = toss(schedules, dice);
    let page = oddPage;
    let endA = sizeA;
    let endB = sizeB;
    for (let round = 0; round < endA && round < endB; round++) {
      const outcome = tables.outcome(page, queueA[round]!, queueB[round]!, dice.bits() >>> 1);
      // Who won is too random to branch on. Both queues get the winner, and one grows to keep them.
      queueA[endA] = queueB[endB] = outcome >> 1;
      endA += 1 - (outcome & 1);
      endB += outcome & 1;
      page = oddPage + evenPage - page;
    }
    weights[evenAt + endA - endB]!++;
  }

  return {
    method: 'tables',
    runsPerBlock: Math.floor(FIGHTERS_PER_BLOCK / (sizeA + sizeB)),
    promptRuns: Math.floor(PROMPT_FIGHTERS / (sizeA + sizeB)),
    reorder(team, order): void {
      (team === 'A' ? queueA : queueB).set(order.map((place) => states[team][place]!.id));
    },
    play(runs, dice): Endings {
      weights.fill(0);
      for (let run = 0; run < runs; run++) playOnce(dice);
      return endings;
    },
  };
}
