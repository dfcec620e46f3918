export type { CircleList, Layout } from './circle-list.js';
export { checkCapacity, CircleListError, type CircleListErrorCode } from './circle-list-error.js';
export { Player } from './player.js';
