import { seededDice, type Dice } from '@parlor/dice';
import fc from 'fast-check';
import type { GameDefinition } from '../game-definition.js';
import type { Question, Reply, Transducer } from '../transducer.js';

/** A game, and what the suite needs to play it. */
export interface GameUnderTest<Options, Event, View> {
  readonly definition: GameDefinition<Options, Event, View>;
  readonly options: Options;
  /** Good answers that the questions do not offer as choices. Enter is always tried. */
  readonly answers?: readonly string[];
}

/** A line to type, or a number that picks one of the good answers. */
export type Move = string | number;

/** All that a game shows at one moment, and how much chance it has used. */
export interface Moment {
  readonly question: Question | undefined;
  readonly view: unknown;
  readonly rolls: number;
}

/** One line, and what came of it. */
export interface Step {
  readonly line: string;
  readonly kind: 'refused' | 'unchanged' | 'accepted';
  readonly text: string;
  readonly before: Moment;
  readonly after: Moment;
}

export interface Play {
  readonly seed: number;
  readonly opening: string;
  readonly steps: readonly Step[];
}

const AWKWARD_LINES: readonly string[] = [
  '-1',
  '2.9',
  '99999999999',
  '__proto__',
  '\u001b[2J',
  'a\nb',
  'x'.repeat(5000),
];

/** Mostly good answers, so that games get played, with any other text among them. */
export const anyMoves: fc.Arbitrary<Move[]> = fc.array(
  fc.oneof(
    { arbitrary: fc.noBias(fc.nat(9999)), weight: 6 },
    { arbitrary: fc.string({ unit: 'binary' }), weight: 1 },
    { arbitrary: fc.constantFrom(...AWKWARD_LINES), weight: 1 },
  ),
  { maxLength: 300, size: 'max' },
);

/** Plays `moves` from the start, and records everything. */
export function playMoves<Options, Event, View>(
  { definition, options, answers = [] }: GameUnderTest<Options, Event, View>,
  seed: number,
  moves: readonly Move[],
): Play {
  let rolls = 0;
  const counting = (dice: Dice): Dice => ({
    roll(sides: number): number {
      rolls++;
      return dice.roll(sides);
    },
  });
  const game = definition.create(options, (stream) => counting(seededDice(seed, stream)));

  const opening = textOf({ kind: 'accepted', events: game.start() }, definition.describe);
  let after: Moment = { ...momentOf(game), rolls };
  const steps = moves.map((move): Step => {
    const before = after;
    const good = ['', ...answers, ...(before.question?.choices ?? [])];
    const line = typeof move === 'string' ? move : (good[move % good.length] as string);
    const reply = game.send(line);
    const text = textOf(reply, definition.describe);
    after = { ...momentOf(game), rolls };
    return { line, kind: reply.kind, text, before, after };
  });
  return { seed, opening, steps };
}

/** A reply in the words that a pipe would show. */
export function textOf<Event>(reply: Reply<Event>, describe: (event: Event) => string): string {
  if (reply.kind === 'refused') return `Error: ${reply.error}`;
  return [...reply.events].map(describe).filter(Boolean).join('\n');
}

/** Copied, so that a game which hands out its live state cannot rewrite the record. */
export function momentOf(game: Transducer<unknown, unknown>): Omit<Moment, 'rolls'> {
  return structuredClone({ question: game.question, view: game.view });
}
