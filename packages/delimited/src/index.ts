export { readTable } from './read-table.js';
export type { Column, TableFormat } from './table-format.js';
export { guardFormula, withoutFormulaGuard, writeTable } from './write-table.js';

// Their home is @parlor/input, and released programs import them from here.
export { describeFinding, describeFindingIn, FileError, type Finding } from '@parlor/input';
export { accepts, checkLineLength, checkWholeNumber, escapeUnsafe } from '@parlor/input';
export { LineDecoder, listWords, quote, readText, readWholeNumber } from '@parlor/input';
export { Refusal, wordReader } from '@parlor/input';
