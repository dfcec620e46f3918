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
export {
  overhearing,
  type BadEnding,
  type Ending,
  type Heard,
  type Interaction,
  type Move,
  type Runner,
  type RunOptions,
  type Waiting,
} from './runner.js';
export { evidenceIn, labelOf, NOT_REPEATABLE, remarkOn } from './verdict-words.js';
