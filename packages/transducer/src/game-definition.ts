import type { Dice } from '@parlor/dice';
import type * as v from 'valibot';
import { checkShape } from './check-shape.js';
import type { Transducer } from './transducer.js';

/** All that an app needs to run a game that it knows nothing else about. */
export interface GameDefinition<Options, Event, View> {
  readonly id: string;
  /** Changes whenever the same options, dice and lines would give other events. */
  readonly rulesVersion: number;
  /** The rules in a few lines, for a player who asks for help. */
  readonly rules: string;
  /** Checks options from outside, such as JSON, and fills in defaults. Throws a `Refusal`. */
  readonly parseOptions: (json: unknown) => Options;
  readonly create: (options: Options, dice: (stream: number) => Dice) => Transducer<Event, View>;
  /** An event in plain words: any number of lines, without a final line break. */
  readonly describe: (event: Event) => string;
  /** Whether these options leave an event out of the telling. The game reports it all the same. */
  readonly hides?: (event: Event, options: Options) => boolean;
  /** Where the game stands, in plain words, for a player who has lost the thread. */
  readonly describeView: (view: View) => string;
}

/** Makes a game's `parseOptions` from a valibot schema. */
export function parseOptionsWith<Options>(
  schema: v.GenericSchema<unknown, Options>,
): (json: unknown) => Options {
  return (json) => checkShape(schema, json, 'options');
}
