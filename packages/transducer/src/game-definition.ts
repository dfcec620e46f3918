import type { Dice } from '@parlor/dice';
import type * as v from 'valibot';
import { checkShape } from './check-shape.js';
import type { Transducer } from './transducer.js';

/**
 * All that an app needs to run a game that it knows nothing else about.
 *
 * @example
 * const game = tournamentGame.create(tournamentGame.parseOptions({}), seededStreams(7));
 * for (const event of game.start()) console.log(tournamentGame.describe(event));
 */
export interface GameDefinition<Options, Event, View> {
  readonly id: string;
  /** Goes up only when an answer in a save would be refused, or would play differently. */
  readonly rulesVersion: number;
  /** The rules in a few lines, for a player who asks for help. */
  readonly rules: string;
  /** Takes the place of `rules`, for a game whose options can change them. */
  readonly rulesUnder?: (options: Options) => string;
  /** Checks options from outside, such as JSON, and fills in defaults. Throws a `Refusal`. */
  readonly parseOptions: (json: unknown) => Options;
  readonly create: (options: Options, dice: (stream: number) => Dice) => Transducer<Event, View>;
  /** An event in plain words: any number of lines, without a final line break. */
  readonly describe: (event: Event) => string;
  /** Whether these options leave an event out of the telling. The game reports it all the same. */
  readonly hides?: (event: Event, options: Options) => boolean;
  /** Where the game stands, in plain words, for a player who has lost the thread. */
  readonly describeView: (view: View) => string;
  /** The new name in a line, for a game that takes one other than by a question of kind `name`. */
  readonly newNameIn?: (line: string) => string | undefined;
}

/** A game that may also carry its earlier rules versions, for the saves that were made with them. */
export interface VersionedGame<Options, Event, View> extends GameDefinition<Options, Event, View> {
  readonly earlierVersions?: readonly GameDefinition<Options, Event, View>[];
}

/** Makes a game's `parseOptions` from a valibot schema. */
export function parseOptionsWith<Options>(
  schema: v.GenericSchema<unknown, Options>,
): (json: unknown) => Options {
  return (json) => checkShape(schema, json, 'options');
}
