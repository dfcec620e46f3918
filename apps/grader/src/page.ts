// What the review page shares with the grader. All of it runs in a browser.
export type { WholeRun } from './assignment.js';
export { columnsOf, readWords, type Column } from './marks/columns.js';
export { keyOf, readEdit, valueOf, type Edit, type Field } from './marks/edit.js';
export { hiddenChecksOf, partsOf } from './marks/mark.js';
export type { ScoreItem, Mark, MarkSheet, Remark } from './marks/mark.js';
export { STYLE } from './reports/page/assets.js';
export { Evidence } from './reports/page/evidence.js';
export { Chart, Facts, Leftovers, ListUnder } from './reports/page/overview.js';
export {
  adjustmentsOf,
  capitalised,
  describeOutdated,
  describeReverted,
  needsOf,
} from './reports/words.js';
export type * from './review/views.js';
export { lettersOf } from './submissions/cells.js';
export { groupBy } from './support/group-by.js';
