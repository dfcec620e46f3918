export { scriptsByTopic, type Topic } from './topics.js';
export { BARE_QUIT, type Script } from './script.js';
export { shrink } from './shrink.js';
export { expectedTurns, TurnReader } from './turns.js';
