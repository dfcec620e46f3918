export { rollTotal, type Dice } from './dice.js';
export { everyOutcome } from './every-outcome.js';
export { scriptedDice, type ScriptedDice } from './scripted-dice.js';
export { GENERATOR, MAX_SEED, seededDice, seededStreams } from './seeded-dice.js';
export { shuffled } from './shuffled.js';
