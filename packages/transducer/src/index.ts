export { ask, type Dialogue } from './ask.js';
export { menuReader, readYesOrNo } from './answers.js';
export { runDialogue } from './run-dialogue.js';
export { parseOptionsWith, type GameDefinition } from './game-definition.js';
export { readName } from './name.js';
export { GAME_OVER, replyTo } from './reply-to.js';
export type { Question, Reply, Transducer } from './transducer.js';
