export type { CircleList } from './circle-list.js';
export { checkCapacity, CircleListError, type CircleListErrorCode } from './circle-list-error.js';
export type { Layout } from './layout.js';
export { Player } from './player.js';
