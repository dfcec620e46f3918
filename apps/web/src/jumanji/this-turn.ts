import type { JumanjiEvent } from '@parlor/jumanji';

/** The events since the turn last changed, or the game began. */
export function thisTurnIn(events: readonly JumanjiEvent[]): readonly JumanjiEvent[] {
  const start = events.findLastIndex(({ kind }) => kind === 'turn-started' || kind === 'started');
  return events.slice(Math.max(0, start));
}
