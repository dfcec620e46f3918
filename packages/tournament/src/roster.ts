import { menuReader, readAt, readName } from '@parlor/input';
import { Barbarian, BARBARIAN } from './characters/barbarian.js';
import { BLUE_MEN, BlueMen, MOB } from './characters/blue-men.js';
import type { Character } from './characters/character.js';
import type { Ability, Profile } from './characters/combat.js';
import { HARRY_POTTER, HarryPotter, HOGWARTS } from './characters/harry-potter.js';
import { GLARE, Medusa, MEDUSA } from './characters/medusa.js';
import { CHARM, Vampire, VAMPIRE } from './characters/vampire.js';
import { TEAMS, type Fighter } from './team.js';

const BUILT_IN = {
  Vampire: { Class: Vampire, ...VAMPIRE },
  Barbarian: { Class: Barbarian, ...BARBARIAN },
  'Blue Men': { Class: BlueMen, ...BLUE_MEN },
  Medusa: { Class: Medusa, ...MEDUSA },
  'Harry Potter': { Class: HarryPotter, ...HARRY_POTTER },
} as const;

/** The name of one of the five built-in types. */
export type FighterType = keyof typeof BUILT_IN;

/** The five types, in the menu's order. */
export const FIGHTER_TYPES: readonly FighterType[] = Object.keys(BUILT_IN) as FighterType[];

/** The abilities of the five, in the menu's order. */
export const ABILITIES: readonly Ability[] = [CHARM, MOB, GLARE, HOGWARTS];

/** A type of fighter: its name, its stats, and which of the five gives it its class and ability. */
export interface RosterEntry extends Profile {
  readonly like: FighterType;
}

/** One of the five, as our rules have it. */
export function builtIn(type: FighterType): RosterEntry {
  return { type, like: type, stats: BUILT_IN[type].stats };
}

/** Makes a reader that takes one of `types` by its name, or by its number in the menu. */
export function typeReader<Type extends string>(types: readonly Type[]): (text: string) => Type {
  const otherSpellings = { 'Blue Men': ['Blue Man'], 'Harry Potter': ['Harry'] };
  return menuReader<string>('The type', types, otherSpellings) as (text: string) => Type;
}

/** A fresh fighter of any type in a roster. */
export function createFrom(entry: RosterEntry, { team, name }: Fighter): Character {
  return new BUILT_IN[entry.like].Class(name, team, entry);
}

/** Gives the default name of each fighter in turn: "Vampire No.1", counted by type. */
export function defaultNamer(): (type: string) => string {
  const counts = new Map<string, number>();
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
  entries: readonly Fighter[],
  check?: (name: string) => void,
): Fighter[] {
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
