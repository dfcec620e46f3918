export { CircleChecker, type Fault } from './checker.js';
export { scriptsByTopic } from './topics.js';
