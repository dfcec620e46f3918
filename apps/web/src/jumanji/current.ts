import {
  CardDeck,
  jumanjiGame,
  MAX_CARD_FILE_BYTES,
  type CardData,
  type JumanjiEvent,
  type JumanjiOptions,
  type JumanjiView,
} from '@parlor/jumanji';
import builtInFile from '@parlor/jumanji/cards.dat?raw';
import { loadFile } from '../shell/files.js';
import { CurrentGame } from '../shell/game/current-game.js';
import type { Notice } from '../shell/notice.js';

const MILLISECONDS_PER_RIDDLE_CHARACTER = 45;

export const BUILT_IN_CARDS: readonly CardData[] = CardDeck.fromFile(
  new TextEncoder().encode(builtInFile),
).toJSON().cards;

export const current: CurrentGame<JumanjiOptions, JumanjiEvent, JumanjiView> = new CurrentGame(
  {
    ...jumanjiGame,
    // The opening explains the terminal's prompts.
    isShown: ({ kind }) => kind !== 'opened',
    pauseAfter,
    beforeForm: ({ seats, ...others }) => seats && others,
  },
  { cards: BUILT_IN_CARDS },
);

/** Goes back to choosing players, with the same deck unless another is given. */
export function startAgain(cards: readonly CardData[] = current.game.options.cards): Notice {
  return current.begin({ cards, skill: current.game.options.skill });
}

/** A deck is part of a game from its start, so a new one begins. */
export function loadDeck(file: File): Promise<void> {
  return loadFile(file, MAX_CARD_FILE_BYTES, (bytes, remark) => {
    const { cards } = CardDeck.fromFile(bytes, remark).toJSON();
    return {
      ...startAgain(cards),
      lines: [`A new game has begun, with the deck in ${file.name}.`],
    };
  });
}

/** Long enough to take an event in, and to have a go at a bot's riddle before it does. */
function pauseAfter(event: JumanjiEvent, view: () => JumanjiView): number {
  const isBot = (seat: number): boolean => view().players[seat]?.isBot === true;
  switch (event.kind) {
    case 'finished':
      return 0;
    case 'turn-started':
      return isBot(event.who.seat) ? 700 : 0;
    case 'riddle-told':
      return isBot(event.who.seat) ? MILLISECONDS_PER_RIDDLE_CHARACTER * event.riddle.length : 0;
    case 'riddle-answered':
      return 2000;
    default:
      return 1400;
  }
}
