import type { SeededDice } from '@parlor/dice';
import type { ByTeam } from '../../team.js';
import { Endings } from '../endings.js';
import type { FightTables } from './fight-tables.js';

/**
 * The tuned loop: tournaments with one draw, and no allocation, for each fight. Fighters are state
 * ids. It is a closure because V8 then compiles the arrays in as constants.
 */
export function sampler(
  lineups: ByTeam<readonly number[]>,
  tables: FightTables,
): (runs: number, dice: SeededDice) => Endings {
  const [sizeA, sizeB] = [lineups.A.length, lineups.B.length];
  // Round n takes entry n of both queues. Winners go on the end, so the lineups stay as they are.
  const queueA = new Int32Array(sizeA + sizeB);
  const queueB = new Int32Array(sizeA + sizeB);
  queueA.set(lineups.A);
  queueB.set(lineups.B);
  const endings = new Endings({ A: sizeA, B: sizeB });
  const { weights, evenAt } = endings;

  function playOnce(dice: SeededDice): void {
    let endA = sizeA;
    let endB = sizeB;
    for (let round = 0; round < endA && round < endB; round++) {
      const outcome = tables.outcome(queueA[round]!, queueB[round]!, dice.bits() >>> 1);
      // Who won is too random to branch on. Both queues get the winner, and one grows to keep them.
      queueA[endA] = queueB[endB] = outcome >> 1;
      endA += 1 - (outcome & 1);
      endB += outcome & 1;
    }
    weights[evenAt + endA - endB]!++;
  }

  return (runs, dice) => {
    weights.fill(0);
    for (let run = 0; run < runs; run++) playOnce(dice);
    return endings;
  };
}
