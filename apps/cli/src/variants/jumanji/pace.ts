import { jumanjiGame, type JumanjiEvent } from '@parlor/jumanji';

const MILLISECONDS = { atLeast: 300, perCharacter: 12, perRiddleCharacter: 40 } as const;

/** Long enough to read an event, and to have a go at a bot's riddle before it does. */
export function pauseAfter(event: JumanjiEvent): number {
  const perCharacter =
    event.kind === 'riddle-told' ? MILLISECONDS.perRiddleCharacter : MILLISECONDS.perCharacter;
  return MILLISECONDS.atLeast + perCharacter * jumanjiGame.describe(event).length;
}
