export { ask, type Dialogue } from './ask.js';
export { runDialogue } from './run-dialogue.js';
export { parseOptionsWith, type GameDefinition, type VersionedGame } from './game-definition.js';
export { GAME_OVER, replyTo, sendTyped } from './transducer.js';
export type { Question, Reply, Transducer } from './transducer.js';
export { findGame } from './saving/catalogue.js';
export { readSave, type Save } from './saving/read-save.js';
export { RecordedGame, type Exchange } from './saving/recorded-game.js';
export { MAX_SAVE_BYTES } from './saving/save-format.js';
