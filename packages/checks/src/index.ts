export type { CheckInfo } from './check.js';
export type { Checker, CheckOptions, Report } from './checker.js';
export type { Answers } from './conversation/answers.js';
export { LEAKS, MEMORY, type SanitizedBuild } from './replays/memory.js';
export {
  judgeNotApplying,
  judgeObstacle,
  worstResultOf,
  type Obstacle,
  type Result,
  type Verdict,
} from './judge.js';
export type { BadEnding, Ending, Heard, Interaction, Move, Runner, Waiting } from './runner.js';
export type { RunOptions } from './runner.js';
export {
  evidenceIn,
  labelOf,
  NOT_REPEATABLE,
  remarkOn,
  type ReplayCommand,
} from './verdict-words.js';
