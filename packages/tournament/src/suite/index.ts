export { describeQueue, describeStack, type Queue, type Stack } from './describe-containers.js';
