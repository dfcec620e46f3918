import { describeQueue, describeStack } from '../suite/index.js';
import { LinkedQueue } from './linked-queue.js';
import { LinkedStack } from './linked-stack.js';

describeQueue('LinkedQueue', () => new LinkedQueue());
describeStack('LinkedStack', () => new LinkedStack());
