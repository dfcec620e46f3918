import type { Dice } from '@parlor/dice';
import { checkWholeNumber, Refusal } from '@parlor/input';

/** What a space on a path holds. */
export type Space = 'blank' | 'wait for 5 or 8' | 'jungle' | 'rhino';

/** A path and the place on it. */
export interface PathData {
  readonly spaces: readonly Space[];
  readonly position: number;
}

/** The last space: the centre of the board. */
export const CENTRE: number = 41;

const SPECIAL_COUNTS: readonly (readonly [Space, number])[] = [
  ['wait for 5 or 8', 5],
  ['jungle', 3],
  ['rhino', 7],
];

const SPECIAL_SPACES = SPECIAL_COUNTS.flatMap(([space, count]) => repeat(space, count));
const SPACE_COUNTS = [...SPECIAL_COUNTS, ['blank', CENTRE + 1 - SPECIAL_SPACES.length] as const];
const BLANK_PATH = repeat('blank', CENTRE + 1);
const INNER_POSITIONS = [...BLANK_PATH.keys()].slice(1, CENTRE);

/**
 * One player's way through the jungle: spaces 0 to 41. Setters throw a `Refusal` for bad values.
 *
 * @example Path.random(dice).currentSpace; // 'blank', as space 0 always is
 */
export class Path implements PathData {
  #spaces: readonly Space[] = [];
  #position: number = 0;

  constructor(spaces: readonly Space[]) {
    this.spaces = spaces;
  }

  /** A path with its special spaces anywhere from 1 to 40, every layout equally likely. */
  static random(dice: Dice): Path {
    const spaces = BLANK_PATH.slice();
    const free = INNER_POSITIONS.slice();
    for (const special of SPECIAL_SPACES)
      spaces[takeOut(free, dice.roll(free.length) - 1)] = special;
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

/** Does what `splice` would, several times as fast. A simulation lays millions of paths. */
function takeOut(positions: number[], index: number): number {
  const taken = positions[index] as number;
  for (let at = index + 1; at < positions.length; at++) positions[at - 1] = positions[at] as number;
  positions.pop();
  return taken;
}

function countOf(wanted: Space, spaces: readonly Space[]): number {
  return spaces.reduce((count, space) => count + Number(space === wanted), 0);
}

function checkLayout(spaces: readonly Space[]): void {
  const hasBlankEnds = spaces[0] === 'blank' && spaces[CENTRE] === 'blank';
  const hasEachSpace = SPACE_COUNTS.every(([space, count]) => countOf(space, spaces) === count);
  if (spaces.length !== CENTRE + 1 || !hasBlankEnds || !hasEachSpace) {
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
