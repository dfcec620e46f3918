import { parseOptionsWith, runDialogue, type VersionedGame } from '@parlor/transducer';
import * as v from 'valibot';
import type { CardData } from '../card.js';
import { CARDS_SCHEMA, deckOf } from '../formats/cards-schema.js';
import type { Player } from '../player.js';
import { describe, describeView, RULES } from './describe.js';
import { demoDialogue } from './dialogue.js';
import type { DemoEvent, DemoView } from './events.js';

/** The deck that the driver shuffles and draws from. */
export interface DemoOptions {
  readonly cards: readonly CardData[];
}

/** The assignment's phase 1 driver. */
export const jumanjiDemo: VersionedGame<DemoOptions, DemoEvent, DemoView> = {
  id: 'jumanji-demo',
  rulesVersion: 1,
  rules: RULES,
  parseOptions: parseOptionsWith(v.strictObject({ cards: CARDS_SCHEMA })),
  create({ cards }, dice) {
    const players: Player[] = [];
    const dialogue = demoDialogue(players, deckOf(cards), dice(0));
    return runDialogue(dialogue, () => ({ players: players.map((player) => player.toJSON()) }));
  },
  describe,
  describeView,
};
