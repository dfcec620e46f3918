import type { Reading } from './reading.js';

/** Several checks ask the same of one game, so each answer is worked out once. */
export function remembered<Found>(find: (reading: Reading) => Found): (reading: Reading) => Found {
  const known = new WeakMap<Reading, Found>();
  return (reading) => {
    if (!known.has(reading)) known.set(reading, find(reading));
    return known.get(reading) as Found;
  };
}
