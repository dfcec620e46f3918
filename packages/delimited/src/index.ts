export { readTable } from './read-table.js';
export type { Column, TableFormat } from './table-format.js';
export { guardFormula, withoutFormulaGuard, writeTable } from './write-table.js';
