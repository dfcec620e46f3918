export { Player } from '@parlor/circle-contract';
export { newNameIn } from './commands.js';
export { defineCircleGame } from './definition.js';
export { TAKES_A_TURN } from './describe.js';
export type { CircleEvent, CircleView } from './events.js';
export { Game, MAX_PLAYERS } from './game.js';
