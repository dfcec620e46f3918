/**
 * Why there are no odds. The codes are stable, and the messages are not.
 *
 * - `STALEMATE`: two fighters can reach a point where neither hurts the other.
 * - `CYCLE`: in one fight, a fighter can come back to a condition that it has left.
 * - `TOO_MANY_OUTCOMES`: a fighter rolls without end, or has too many conditions to list.
 * - `ATTACK_CHANGES_CONDITION`: `attack` must change nothing.
 * - `OVER_BUDGET`: the lineups are too long, or the fighters too large, to solve. Simulating them works.
 */
export type OddsErrorCode =
  'STALEMATE' | 'CYCLE' | 'TOO_MANY_OUTCOMES' | 'ATTACK_CHANGES_CONDITION' | 'OVER_BUDGET';

/** Thrown for fighters or lineups whose odds cannot be worked out. */
export class OddsError extends Error {
  override readonly name: string = 'OddsError';

  constructor(
    readonly code: OddsErrorCode,
    message: string,
  ) {
    super(message);
  }
}

/** Whether the odds exist, and are only too much work to find. */
export function isTooLarge(error: unknown): boolean {
  return error instanceof OddsError && ['OVER_BUDGET', 'TOO_MANY_OUTCOMES'].includes(error.code);
}
