export { describeFinding, describeFindingIn, FileError, type Finding } from './file-error.js';
export { fileText } from './file-text.js';
export { checkLineLength, LineDecoder } from './line-decoder.js';
export { checkVisible, readName } from './name.js';
export { accepts, readAt, readOrThrow, Refusal, refusalOf } from './refusal.js';
export { escapeUnsafe, listWords, quote, quotePath, readText } from './safe-text.js';
export { checkWholeNumber, readWholeNumber } from './whole-number.js';
export { looseForm, menuReader, readYesOrNo, wordReader } from './words.js';
