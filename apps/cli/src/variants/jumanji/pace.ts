import { jumanjiGame, type JumanjiEvent, type JumanjiView } from '@parlor/jumanji';
import type { Pause } from '../../console/input.js';

const MILLISECONDS = {
  atLeast: 300,
  perCharacter: 12,
  perRiddleCharacter: 40,
  beforeGuess: 2000,
  perWaitRoll: 600,
} as const;

/** Long enough to read an event, and to have a go at a bot's riddle before it does. */
export function pauseAfter(event: JumanjiEvent, view: () => JumanjiView): Pause {
  if (event.kind === 'wait-rolled') return { milliseconds: MILLISECONDS.perWaitRoll };
  if (event.kind !== 'riddle-told') {
    return {
      milliseconds:
        MILLISECONDS.atLeast + MILLISECONDS.perCharacter * jumanjiGame.describe(event).length,
    };
  }
  if (view().players[event.who.seat]?.isBot)
    return { milliseconds: MILLISECONDS.perRiddleCharacter * event.riddle.length };
  // Firm, because Enter both skips a pause and passes on a riddle.
  return { milliseconds: MILLISECONDS.beforeGuess, isFirm: true };
}
