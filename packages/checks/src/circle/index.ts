export { checkCircle, type CircleReport } from './check.js';
export type { Fault } from './fault.js';
