import type { Dice } from '@parlor/dice';
import { readName } from '@parlor/input';
import { ask, type Dialogue } from '@parlor/transducer';
import { askColor } from '../ask-color.js';
import type { CardDeck } from '../card-deck.js';
import { Path } from '../path.js';
import { Player } from '../player.js';
import { drive } from './driver.js';
import type { DemoEvent } from './events.js';

const OFFERED_NAMES: readonly string[] = ['BoJack', 'Todd', 'Mr. Peanutbutter', 'You'];

/** Asks for the four players, which is step 1, adds them to `players`, and runs the driver. */
export function* demoDialogue(players: Player[], deck: CardDeck, dice: Dice): Dialogue<DemoEvent> {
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
