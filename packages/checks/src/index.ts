export type { Answers } from './conversation/answers.js';
export { verdictOf, type Check, type CheckOptions, type Report, type Result } from './report.js';
export type { BadEnding, Ending, Heard, Move, Runner, Setting, Visit, Waiting } from './visit.js';
