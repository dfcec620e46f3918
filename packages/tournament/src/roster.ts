import { menuReader, readAt, readName } from '@parlor/input';
import { Barbarian } from './characters/barbarian.js';
import { BlueMen, MOB } from './characters/blue-men.js';
import type { Character } from './characters/character.js';
import type { Ability, Stats } from './characters/combat.js';
import { HarryPotter, HOGWARTS } from './characters/harry-potter.js';
import { GLARE, Medusa } from './characters/medusa.js';
import { CHARM, Vampire } from './characters/vampire.js';
import { TEAMS, type Fighter } from './team.js';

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

/** The abilities of the five, in the menu's order. */
export const ABILITIES: readonly Ability[] = [CHARM, MOB, GLARE, HOGWARTS];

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

/** What a type's fighters start with, read from its real class. */
export function statsOf(type: FighterType): Stats {
  return createCharacter({ team: 'A', type, name: type }).stats;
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

/**
 * Checks each name, and gives an empty one the name that the menu would offer. Team A comes first.
 * `check` may refuse more names.
 */
export function nameFighters(
  entries: readonly LineupEntry[],
  check?: (name: string) => void,
): LineupEntry[] {
  const nextDefaultName = defaultNamer();
  return TEAMS.flatMap((team) =>
    entries
      .filter((entry) => entry.team === team)
      .map(({ type, name }, at) => {
        const offered = nextDefaultName(type);
        const read = (): string => {
          check?.(name);
          return readName(name.trim() || offered);
        };
        return { team, type, name: readAt(`Team ${team}, fighter ${at + 1}`, read) };
      }),
  );
}
