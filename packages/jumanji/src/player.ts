import { readName, Refusal } from '@parlor/input';
import { readColor, type Color } from './color.js';
import { CENTRE, type Path, type PathData } from './path.js';

/** A player at one moment. */
export interface PlayerData {
  readonly name: string;
  readonly color: Color;
  readonly lives: number;
  readonly path: PathData;
}

/** The lives that a new player has. */
export const STARTING_LIVES: number = 3;

/**
 * A player, with a path of their own. Setters throw a `Refusal` for bad values.
 *
 * @example new Player('Todd', 'red', Path.random(dice)).move(4);
 */
export class Player implements PlayerData {
  #name!: string;
  #color!: Color;
  #lives: number = STARTING_LIVES;
  #path: Path;

  constructor(name: string, color: Color, path: Path) {
    this.name = name;
    this.color = color;
    this.#path = path;
  }

  get name(): string {
    return this.#name;
  }

  set name(name: string) {
    this.#name = readName(name);
  }

  get color(): Color {
    return this.#color;
  }

  set color(color: Color) {
    this.#color = readColor(color);
  }

  get lives(): number {
    return this.#lives;
  }

  set lives(lives: number) {
    if (!Number.isSafeInteger(lives) || lives < 0) {
      throw new Refusal(`Lives must be a whole number, 0 or more, not ${lives}.`);
    }
    this.#lives = lives;
  }

  get path(): Path {
    return this.#path;
  }

  set path(path: Path) {
    this.#path = path;
  }

  /** Moves forward, or back if `spaces` is negative, and stops at either end of the path. */
  move(spaces: number): void {
    if (!Number.isInteger(spaces))
      throw new Refusal(`A move must be a whole number, not ${spaces}.`);
    this.#path.position = Math.min(Math.max(this.#path.position + spaces, 0), CENTRE);
  }

  toJSON(): PlayerData {
    return { name: this.name, color: this.color, lives: this.lives, path: this.path.toJSON() };
  }

  toString(): string {
    return describePlayer(this);
  }
}

/** A player's summary, on one line. */
export function describePlayer({ name, color, lives, path }: PlayerData): string {
  return `${name} (${color}): ${describeLives(lives)}, on space ${path.position}`;
}

/** "1 life", "2 lives". */
export function describeLives(lives: number): string {
  return `${lives} ${lives === 1 ? 'life' : 'lives'}`;
}
