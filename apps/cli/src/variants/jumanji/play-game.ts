import {
  jumanjiGame,
  type JumanjiEvent,
  type JumanjiOptions,
  type JumanjiView,
} from '@parlor/jumanji';
import type { Console } from '../../console/console.js';
import { playNew, type Playable } from '../../console/saving/play-recorded.js';
import { drawEvent, drawView } from './draw-event.js';
import { readBotFlags, type GameFlags } from './game-flags.js';
import { loadDeck } from './load-deck.js';
import { pauseAfter } from './pace.js';

export const PLAYABLE_JUMANJI: Playable<JumanjiOptions, JumanjiEvent, JumanjiView> = {
  ...jumanjiGame,
  draw: drawEvent,
  drawView,
  pauseAfter,
};

/** Plays the whole game. */
export async function playGame(flags: GameFlags, console: Console): Promise<void> {
  const botOptions = readBotFlags(flags);
  const { cards } = (await loadDeck(flags.cards)).toJSON();
  await playNew(PLAYABLE_JUMANJI, { ...botOptions, cards }, flags, console);
}
