export {
  checksOf,
  type Assignment,
  type Expectations,
  type Guide,
  type LoadAssignment,
  type Part,
} from './assignment.js';
export { checkProgram, checkWork, isToBeBuilt, requireThere } from './grade-class/check-work.js';
export type { Examined } from './grade-class/examine.js';
export { grade, type Request } from './grade-class/grade.js';
export type { Graded } from './grade-class/grade-into.js';
export type { Options, OwnFlag } from './grade-class/options.js';
export { BY_HAND } from './marks/decisions.js';
export { needsPerson, type Mark } from './marks/mark.js';
export { readRubric } from './marks/rubric.js';
export { feedbackFor } from './reports/feedback.js';
export { writeAutograder, writeResults } from './reports/gradescope.js';
export { asJson } from './reports/json.js';
export { printRubric } from './reports/printed-rubric.js';
export { describeSkipped, reasonOf, safeLines } from './reports/words.js';
export { FILES } from './reports/write-files.js';
export type { Program } from './run/program.js';
export type { NoSandbox } from './run/sandbox.js';
export { MAX_ROSTER_BYTES, readRoster } from './submissions/roster.js';
export { GradingError, UsageError } from './support/errors.js';
export { groupBy } from './support/group-by.js';
export { readEdit } from './marks/edit.js';
export { Review } from './review/review.js';
