import type { CircleList, Player } from '@parlor/circle-contract';
import { parseOptionsWith, type VersionedGame } from '@parlor/transducer';
import * as v from 'valibot';
import { newNameIn } from './commands.js';
import { describe, describeView, RULES } from './describe.js';
import type { CircleEvent, CircleView } from './events.js';
import { Game, MAX_PLAYERS } from './game.js';

/** The circle game on one kind of list. It has no options, as every list plays the same. */
export function defineCircleGame(
  createList: (capacity: number) => CircleList<Player>,
): VersionedGame<object, CircleEvent, CircleView> {
  return {
    id: 'circle',
    rulesVersion: 1,
    rules: RULES,
    parseOptions: parseOptionsWith(v.strictObject({})),
    create: () => new Game(createList(MAX_PLAYERS)),
    describe,
    describeView,
    newNameIn,
  };
}
