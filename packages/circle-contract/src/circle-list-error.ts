const MESSAGES = {
  BAD_CAPACITY: 'A capacity must be a whole number, 1 or more.',
  EMPTY: 'The list is empty, so there is no turn to take.',
  FULL: 'The list is full.',
} as const;

/** The reasons for which a list throws. These are stable; the messages are not. */
export type CircleListErrorCode = keyof typeof MESSAGES;

/** Thrown by a `CircleList` that cannot do what was asked. The list is left as it was. */
export class CircleListError extends Error {
  override readonly name: string = 'CircleListError';

  constructor(readonly code: CircleListErrorCode) {
    super(MESSAGES[code]);
  }
}

/** Gives back a capacity that a list can have, or throws `BAD_CAPACITY`. */
export function checkCapacity(capacity: number): number {
  if (!Number.isSafeInteger(capacity) || capacity < 1) throw new CircleListError('BAD_CAPACITY');
  return capacity;
}
