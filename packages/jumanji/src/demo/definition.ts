import type { Dice } from '@parlor/dice';
import { readName } from '@parlor/input';
import {
  ask,
  parseOptionsWith,
  runDialogue,
  type Dialogue,
  type VersionedGame,
} from '@parlor/transducer';
import * as v from 'valibot';
import { askColor } from '../ask-color.js';
import type { CardDeck } from '../card-deck.js';
import type { CardData } from '../card.js';
import { CARDS_SCHEMA, deckOf } from '../formats/cards-schema.js';
import { Path } from '../path.js';
import { Player } from '../player.js';
import { describe, describeView, RULES } from './describe.js';
import { drive } from './driver.js';
import type { DemoEvent, DemoView } from './events.js';

const OFFERED_NAMES: readonly string[] = ['BoJack', 'Todd', 'Mr. Peanutbutter', 'You'];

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

/** Asks for the four players, which is step 1, adds them to `players`, and runs the driver. */
function* demoDialogue(players: Player[], deck: CardDeck, dice: Dice): Dialogue<DemoEvent> {
  yield { kind: 'opened' };
  for (const offered of OFFERED_NAMES) {
    const name = yield* ask(
      {
        kind: 'name',
        text: `Name of player ${players.length + 1} [${offered}]:`,
        help: 'Any name will do. The assignment tests with the ones that are offered.',
        choices: [offered],
      },
      (line) => readName(line || offered),
    );
    const color = yield* askColor(name, players);
    players.push(new Player(name, color, Path.random(dice)));
  }
  yield* drive(players, deck, dice);
}
