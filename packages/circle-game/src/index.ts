export { Player } from '@parlor/circle-contract';
export { defineCircleGame } from './definition.js';
export type { CircleEvent, CircleView } from './events.js';
export { Game, MAX_PLAYERS } from './game.js';
