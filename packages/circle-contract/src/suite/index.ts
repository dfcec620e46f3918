export type { CreateList } from './check.js';
export { describeCircleList } from './describe-circle-list.js';
export { QueueModel } from './queue-model.js';
