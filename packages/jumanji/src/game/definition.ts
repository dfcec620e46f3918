import { parseOptionsWith, runDialogue, type GameDefinition } from '@parlor/transducer';
import * as v from 'valibot';
import type { CardData } from '../card.js';
import { CARDS_SCHEMA, deckOf } from '../cards-schema.js';
import { bot, checkSkill, DEFAULT_SKILL } from '../rules/bot.js';
import { describe, describeView } from './describe.js';
import { JumanjiDialogue } from './dialogue.js';
import type { JumanjiEvent, JumanjiView } from '../rules/events.js';
import { RULES } from './rules-text.js';
import { checkSeatCount } from './seating.js';

/** How Jumanji is played. */
export interface JumanjiOptions {
  readonly cards: readonly CardData[];
  /** A bot's chance of solving a riddle. The default is 0.5. */
  readonly skill?: number;
  /** Play one game among this many bots, and ask nothing. */
  readonly bots?: number;
}

const STREAMS = { game: 0, bots: 1 } as const;

const parseOptions = parseOptionsWith(
  v.strictObject({
    cards: CARDS_SCHEMA,
    skill: v.optional(v.pipe(v.number(), v.transform(checkSkill)), DEFAULT_SKILL),
    bots: v.optional(v.pipe(v.number(), v.transform(checkSeatCount))),
  }),
);

/** The whole game of Jumanji, for two to four people and bots. */
export const jumanjiGame: GameDefinition<JumanjiOptions, JumanjiEvent, JumanjiView> = {
  id: 'jumanji',
  rulesVersion: 1,
  rules: RULES,
  parseOptions,
  create({ cards, skill = DEFAULT_SKILL, bots }, dice) {
    const dialogue = new JumanjiDialogue(
      deckOf(cards),
      dice(STREAMS.game),
      bot(skill, dice(STREAMS.bots)),
    );
    return runDialogue(
      bots === undefined ? dialogue.withPeople() : dialogue.withBots(bots),
      () => dialogue.view,
    );
  },
  describe,
  describeView,
};
