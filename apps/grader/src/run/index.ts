export type { Program } from './program.js';
export { runnerOf } from './runner.js';
