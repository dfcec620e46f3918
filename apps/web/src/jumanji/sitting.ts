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
import type { Notice } from '../shell/notice.js';
import { Sitting } from '../shell/sitting.js';
import { pauseAfter } from './pace.js';

export const BUILT_IN_CARDS: readonly CardData[] = CardDeck.fromFile(
  new TextEncoder().encode(builtInFile),
).toJSON().cards;

export const sitting: Sitting<JumanjiOptions, JumanjiEvent, JumanjiView> = new Sitting(
  {
    ...jumanjiGame,
    // The opening explains the terminal's prompts.
    describe: (event) => (event.kind === 'opened' ? '' : jumanjiGame.describe(event)),
    pauseAfter,
    formQuestions: ['person-or-bot', 'name', 'color'],
  },
  { cards: BUILT_IN_CARDS },
);

/** Goes back to choosing players, with the same deck unless another is given. */
export function startAgain(cards: readonly CardData[] = sitting.game.options.cards): Notice {
  return sitting.begin({ cards, skill: sitting.game.options.skill });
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
