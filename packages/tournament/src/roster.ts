import { menuReader } from '@parlor/transducer';
import { Barbarian } from './characters/barbarian.js';
import { BlueMen } from './characters/blue-men.js';
import type { Character } from './characters/character.js';
import { HarryPotter } from './characters/harry-potter.js';
import { Medusa } from './characters/medusa.js';
import { Vampire } from './characters/vampire.js';
import type { Fighter } from './team.js';

const CLASSES = {
  Vampire,
  Barbarian,
  'Blue Men': BlueMen,
  Medusa,
  'Harry Potter': HarryPotter,
} as const;

/** The name of one of the five built-in types. */
export type FighterType = keyof typeof CLASSES;

/** The five types, in the menu's order. */
export const FIGHTER_TYPES: readonly FighterType[] = Object.keys(CLASSES) as FighterType[];

/** A fighter of a built-in type, as a file or the menu gives it. */
export interface LineupEntry extends Fighter {
  readonly type: FighterType;
}

/** Reads a type by its name or its number in the menu. */
export const readType: (text: string) => FighterType = menuReader('The type', FIGHTER_TYPES, {
  'Blue Men': ['Blue Man'],
  'Harry Potter': ['Harry'],
});

/** A fresh fighter of the entry's type. */
export function createCharacter({ team, type, name }: LineupEntry): Character {
  return new CLASSES[type](name, team);
}

/** Gives the default name of each fighter in turn: "Vampire No.1", counted by type. */
export function defaultNamer(): (type: FighterType) => string {
  const counts = new Map<FighterType, number>();
  return (type) => {
    const count = (counts.get(type) ?? 0) + 1;
    counts.set(type, count);
    return `${type} No.${count}`;
  };
}
