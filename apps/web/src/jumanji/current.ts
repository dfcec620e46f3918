import {
  CardDeck,
  jumanjiGame,
  MAX_CARD_FILE_BYTES,
  RESCUES,
  type CardData,
  type JumanjiEvent,
  type JumanjiOptions,
  type JumanjiView,
} from '@parlor/jumanji';
import builtInFile from '@parlor/jumanji/cards.dat?raw';
import { countOf, type FileType } from '../shell/files.js';
import { CurrentGame } from '../shell/game/current-game.js';
import type { Notice } from '../shell/notice.js';
import type { Summary } from '../shell/shelf/shelf.js';
import { pauseAfter } from './pace.js';

export const BUILT_IN_CARDS: readonly CardData[] = CardDeck.fromFile(
  new TextEncoder().encode(builtInFile),
).toJSON().cards;

export const current: CurrentGame<JumanjiOptions, JumanjiEvent, JumanjiView> = new CurrentGame(
  {
    ...jumanjiGame,
    // The opening explains the terminal's prompts.
    isShown: ({ kind }) => kind !== 'opened',
    pauseAfter,
    summarize,
    setUpQuestions: ['seats', 'person-or-bot', 'name', 'color'],
    beforeForm: ({ seats, ...others }) => seats && others,
  },
  { cards: BUILT_IN_CARDS },
);

/** Goes back to choosing players, with the same deck unless another is given. */
export function startAgain(cards: readonly CardData[] = current.game.options.cards): Notice {
  return current.begin({ cards, skill: current.game.options.skill });
}

/** A deck is part of a game from its start, so a new one begins. */
export const DECK: FileType = {
  name: 'a deck',
  maxBytes: MAX_CARD_FILE_BYTES,
  likeness: countOf([...RESCUES, 'riddle', 'danger', 'rescue']),
  load(bytes, remark, name) {
    startAgain(CardDeck.fromFile(bytes, remark).toJSON().cards);
    return { lines: [`A new game has begun, with the deck in ${name}.`], isBrief: true };
  },
};

function summarize({ players, current, winner }: JumanjiView): Summary {
  const names = players.map(({ name }) => name);
  const player = players[current ?? -1];
  let state = 'Not begun';
  if (winner !== undefined) state = `${winner === 'jungle' ? 'The jungle' : names[winner]} won`;
  else if (player) state = `${player.name}’s turn, on space ${player.path.position}`;
  return { players: names.join(', ') || 'Nobody', state };
}
