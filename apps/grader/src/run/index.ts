export { withScratchFolder } from '../support/scratch.js';
export { makeFixedClock } from './fixed-clock.js';
export type { Program } from './program.js';
export { runnerOf } from './runner.js';
