export { describeFinding, describeFindingIn, FileError, type Finding } from './file-error.js';
export { checkLineLength, LineDecoder } from './line-decoder.js';
export { readTable } from './read-table.js';
export { accepts, Refusal } from './refusal.js';
export { escapeUnsafe, quote, readText } from './safe-text.js';
export type { Column, TableFormat } from './table-format.js';
export { listWords, wordReader } from './words.js';
export { checkWholeNumber, readWholeNumber } from './whole-number.js';
export { guardFormula } from './formula-guard.js';
