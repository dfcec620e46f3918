export { describeGame } from './describe-game.js';
export { playthrough } from './playthrough.js';
export type { GameUnderTest } from './random-play.js';
export { testFrozenSave } from './frozen-save.js';
