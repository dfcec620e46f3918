import { seededDiceWithBits, type SeededDice } from './seeded-dice.js';

/** The most runs that one simulation makes. */
export const MAX_RUNS: number = 1e10;

/**
 * Many runs of one game, summed in a tally. The runs come in blocks, and block n rolls stream n of
 * the seed, so the sum is the same whoever plays the blocks, and in whichever order.
 */
export interface Simulation<Tally> {
  /** Depends on what is simulated, and never on the machine. */
  readonly runsPerBlock: number;
  /** Owes nothing to earlier calls. */
  play(runs: number, dice: SeededDice): Tally;
  /** Sums two tallies. They hold whole numbers, so the order does not matter. */
  add(first: Tally, second: Tally): Tally;
}

/** Which runs to make. */
export interface Sample {
  readonly seed: number;
  readonly runs: number;
}

/** How many blocks a sample has. The last may be short. */
export function countBlocks({ runsPerBlock }: Simulation<unknown>, { runs }: Sample): number {
  if (!Number.isInteger(runs) || runs < 1 || runs > MAX_RUNS) {
    throw new RangeError(`The runs are a whole number from 1 to ${MAX_RUNS}, not ${runs}.`);
  }
  return Math.ceil(runs / runsPerBlock);
}

/** Plays one block of a sample. The first is block 0. */
export function playBlock<Tally>(
  simulation: Simulation<Tally>,
  { seed, runs }: Sample,
  block: number,
): Tally {
  const { runsPerBlock } = simulation;
  const runsLeft = runs - block * runsPerBlock;
  return simulation.play(Math.min(runsPerBlock, runsLeft), seededDiceWithBits(seed, block));
}

/** Plays a whole sample, on the caller's thread. */
export function simulate<Tally>(simulation: Simulation<Tally>, sample: Sample): Tally {
  const blocks = countBlocks(simulation, sample);
  let tally = playBlock(simulation, sample, 0);
  for (let block = 1; block < blocks; block++) {
    tally = simulation.add(tally, playBlock(simulation, sample, block));
  }
  return tally;
}
