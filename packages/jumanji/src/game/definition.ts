import { Refusal } from '@parlor/input';
import {
  parseOptionsWith,
  runDialogue,
  type Dialogue,
  type GameDefinition,
  type Transducer,
  type VersionedGame,
} from '@parlor/transducer';
import * as v from 'valibot';
import { withBuiltInAnswers, withVersion2Answers } from '../built-in-answers.js';
import type { CardData } from '../card.js';
import { COLORS } from '../color.js';
import { CARDS_SCHEMA, deckOf } from '../formats/cards-schema.js';
import {
  FAIR_GUESSES,
  VERSION_1_GUESSES,
  VERSION_2_GUESSES,
  type GuessRule,
} from '../guesses/guess-rule.js';
import { setUp, type Board } from '../rules/board.js';
import { bot, checkSkill, DEFAULT_SKILL } from '../rules/bot.js';
import type { JumanjiEvent, JumanjiView } from '../rules/events.js';
import type { Chooser, SeatOptions } from '../rules/seat.js';
import { playTurns } from '../rules/turns.js';
import { describe, describeView, RULES } from './describe.js';
import { playGames } from './dialogue.js';
import { person } from './person.js';
import { botsOnly, checkSeatCount, checkSeats } from './seating.js';

/** How Jumanji is played. */
export interface JumanjiOptions {
  readonly cards: readonly CardData[];
  /** A bot's chance of solving a riddle. The default is 0.5. */
  readonly skill?: number;
  /** Play one game among this many bots, and ask nothing. */
  readonly bots?: number;
  /** Who plays, so that the game need not ask. A seat with an empty name is given one. */
  readonly seats?: readonly SeatOptions[];
}

const STREAMS = { game: 0, bots: 1 } as const;

const SEAT = v.strictObject({ name: v.string(), color: v.picklist(COLORS), isBot: v.boolean() });
const OPTIONS = v.pipe(
  v.strictObject({
    cards: CARDS_SCHEMA,
    skill: v.optional(v.pipe(v.number(), v.transform(checkSkill)), DEFAULT_SKILL),
    bots: v.optional(v.pipe(v.number(), v.transform(checkSeatCount))),
    seats: v.optional(v.pipe(v.array(SEAT), v.transform<SeatOptions[], SeatOptions[]>(checkSeats))),
  }),
  v.transform((options) => {
    if (options.bots && options.seats) throw new Refusal('Give bots or seats, not both.');
    return options;
  }),
);

const parseOptions = parseOptionsWith<JumanjiOptions>(OPTIONS);

/** The whole game of Jumanji, for two to four people and bots. */
export const jumanjiGame: VersionedGame<JumanjiOptions, JumanjiEvent, JumanjiView> = {
  ...jumanjiUnder(FAIR_GUESSES, 3, withBuiltInAnswers),
  earlierVersions: [
    jumanjiUnder(VERSION_2_GUESSES, 2, withVersion2Answers),
    jumanjiUnder(VERSION_1_GUESSES, 1, (card) => card),
  ],
};

/** The deck may come from a game that was saved when the built-in cards had fewer answers, hence `withAnswers`. */
function jumanjiUnder(
  guessRule: GuessRule,
  rulesVersion: number,
  withAnswers: (card: CardData) => CardData,
): GameDefinition<JumanjiOptions, JumanjiEvent, JumanjiView> {
  return {
    id: 'jumanji',
    rulesVersion,
    rules: RULES,
    parseOptions(json): JumanjiOptions {
      const options = parseOptions(json);
      return { ...options, cards: options.cards.map(withAnswers) };
    },
    create(
      { cards, skill = DEFAULT_SKILL, bots, seats },
      dice,
    ): Transducer<JumanjiEvent, JumanjiView> {
      const [deck, gameDice] = [deckOf(cards), dice(STREAMS.game)];
      const theBots = bot(skill, dice(STREAMS.bots));
      const chooserFor = ({ name, isBot }: SeatOptions): Chooser =>
        isBot ? theBots : person(name, guessRule);
      let board: Board | undefined;

      function* playGame(seated: readonly SeatOptions[]): Dialogue<JumanjiEvent> {
        board = setUp(seated, chooserFor, deck, gameDice);
        yield { kind: 'started', players: board.view.players };
        yield* playTurns(board);
      }

      const dialogue = bots === undefined ? playGames(playGame, seats) : playGame(botsOnly(bots));
      return runDialogue(dialogue, () => board?.view ?? { players: [] });
    },
    describe,
    describeView,
  };
}
