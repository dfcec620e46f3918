import { checkWholeNumber, Refusal } from '@parlor/delimited';
import type { Dice } from '@parlor/dice';

/** What a space on a path holds. */
export type Space = 'blank' | 'wait for 5 or 8' | 'jungle' | 'rhino';

/** A path and the place on it. */
export interface PathData {
  readonly spaces: readonly Space[];
  readonly position: number;
}

/** The last space: the centre of the board. */
export const CENTRE: number = 41;

const SPECIAL_SPACES: readonly Space[] = [
  ...repeat('wait for 5 or 8', 5),
  ...repeat('jungle', 3),
  ...repeat('rhino', 7),
];

const SORTED_SPECIALS = SPECIAL_SPACES.toSorted().join();

/** One player's way through the jungle: spaces 0 to 41. Setters throw a `Refusal` for bad values. */
export class Path implements PathData {
  #spaces: readonly Space[] = [];
  #position: number = 0;

  constructor(spaces: readonly Space[]) {
    this.spaces = spaces;
  }

  /** A path with its special spaces anywhere from 1 to 40, every layout equally likely. */
  static random(dice: Dice): Path {
    const spaces = repeat('blank', CENTRE + 1);
    const free = [...spaces.keys()].slice(1, CENTRE);
    for (const special of SPECIAL_SPACES) {
      const [picked] = free.splice(dice.roll(free.length) - 1, 1);
      spaces[picked as number] = special;
    }
    return new Path(spaces);
  }

  get spaces(): readonly Space[] {
    return this.#spaces;
  }

  set spaces(spaces: readonly Space[]) {
    checkLayout(spaces);
    this.#spaces = Object.freeze([...spaces]);
  }

  get position(): number {
    return this.#position;
  }

  set position(position: number) {
    this.#position = checkWholeNumber(position, 'A position', 0, CENTRE);
  }

  /** What the space at the current position holds. */
  get currentSpace(): Space {
    return this.#spaces[this.#position] as Space;
  }

  toJSON(): PathData {
    return { spaces: this.spaces, position: this.position };
  }

  toString(): string {
    return describePath(this);
  }
}

function repeat(space: Space, count: number): Space[] {
  return new Array<Space>(count).fill(space);
}

function checkLayout(spaces: readonly Space[]): void {
  const specials = [...spaces].filter((space) => space !== 'blank');
  const hasBlankEnds = spaces[0] === 'blank' && spaces[CENTRE] === 'blank';
  const hasEachSpecial = specials.toSorted().join() === SORTED_SPECIALS;
  if (spaces.length !== CENTRE + 1 || !hasBlankEnds || !hasEachSpecial) {
    throw new Refusal(
      'A path has 42 spaces: 5 wait for 5 or 8, 3 jungle, 7 rhino, and blanks, with one at each end.',
    );
  }
}

/** A path's special spaces, in the assignment's format. */
export function describePath({ spaces }: PathData): string {
  const lines = spaces.flatMap((space, at) => (space === 'blank' ? [] : `${at} : ${space}`));
  return ['path:', ...lines].join('\n');
}
