import { CircleList as ArrayList } from '@parlor/circle-array';
import type { CircleList, Layout } from '@parlor/circle-contract';
import {
  defineCircleGame,
  MAX_PLAYERS,
  type CircleEvent,
  type CircleView,
  type Player,
} from '@parlor/circle-game';
import { CircleList as LinkedList } from '@parlor/circle-linked';
import type {
  GameDefinition,
  Question,
  Reply,
  Transducer,
  VersionedGame,
} from '@parlor/transducer';

/** A list's layout, and what it was before the last command. */
export interface LayoutChange {
  readonly before: Layout<Player>;
  readonly now: Layout<Player>;
}

export interface BothViews extends CircleView {
  readonly array: LayoutChange;
  readonly ring: LayoutChange;
}

type CircleGame = Transducer<CircleEvent, CircleView>;
type OnBothLists = VersionedGame<object, CircleEvent, BothViews>;

/** Two real games, one on each list, that get the same lines. */
class BothLists implements Transducer<CircleEvent, BothViews> {
  readonly #array = new ArrayList<Player>(MAX_PLAYERS);
  readonly #ring = new LinkedList<Player>(MAX_PLAYERS);
  readonly #onArray: CircleGame;
  readonly #onRing: CircleGame;
  #before = { array: this.#array.layout(), ring: this.#ring.layout() };

  constructor(createOn: (list: CircleList<Player>) => CircleGame) {
    this.#onArray = createOn(this.#array);
    this.#onRing = createOn(this.#ring);
  }

  get question(): Question | undefined {
    return this.#onArray.question;
  }

  get view(): BothViews {
    return {
      ...this.#onArray.view,
      array: { before: this.#before.array, now: this.#array.layout() },
      ring: { before: this.#before.ring, now: this.#ring.layout() },
    };
  }

  start(): Iterable<CircleEvent> {
    return this.#onArray.start();
  }

  send(line: string): Reply<CircleEvent> {
    const before = { array: this.#array.layout(), ring: this.#ring.layout() };
    this.#onRing.send(line);
    const reply = this.#onArray.send(line);
    if (reply.kind === 'accepted') this.#before = before;
    return reply;
  }
}

/** The game on one list: under today's rules, and then under each earlier version of them. */
function versionsOn(list: CircleList<Player>): GameDefinition<object, CircleEvent, CircleView>[] {
  const { earlierVersions = [], ...latest } = defineCircleGame(() => list);
  return [latest, ...earlierVersions];
}

const versions = versionsOn(new ArrayList(MAX_PLAYERS)).map((plain, at): OnBothLists => ({
  ...plain,
  create: (options, dice): BothLists =>
    new BothLists((list) => (versionsOn(list)[at] as typeof plain).create(options, dice)),
  describe(event): string {
    // The assignment says nothing of these two, and someone who cannot see the table needs to know.
    if (event.kind === 'added') return `${event.name} joins, and is next.`;
    if (event.kind === 'removed') return `${event.name} leaves.`;
    return plain.describe(event);
  },
}));

/** The circle game on both lists at once. Its saves are those of either. */
export const circleOnBothLists: OnBothLists = {
  ...(versions[0] as OnBothLists),
  earlierVersions: versions.slice(1),
};
