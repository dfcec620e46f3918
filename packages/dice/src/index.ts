export { ROLL_TOTAL, rollTotal, type Dice } from './dice.js';
export { everyOutcome } from './every-outcome.js';
export { scriptedDice, type ScriptedDice } from './scripted-dice.js';
export {
  GENERATOR,
  MAX_SEED,
  seededDice,
  seededDiceWithBits,
  seededStreams,
  type SeededDice,
} from './seeded-dice.js';
export { shuffled } from './shuffled.js';
export { chanceInterval, meanInterval, meanOf, type Interval } from './interval.js';
export {
  countBlocks,
  MAX_RUNS,
  playBlock,
  simulate,
  type Sample,
  type Simulation,
} from './simulation.js';
