import type { DicePool } from '../characters/combat.js';
import { createCharacter, FIGHTER_TYPES } from '../roster.js';

const HEADER: readonly string[] = ['   Type', 'Attack', 'Defense', 'Armor', 'Strength', 'Ability'];

/** The numbered types, with stats read from the real classes. */
export function describeTypes(): string {
  const rows = FIGHTER_TYPES.map((type, index) => {
    const { attack, defense, armor, strength, ability } = createCharacter({
      team: 'A',
      type,
      name: type,
    }).stats;
    return [
      `${index + 1}. ${type}`,
      notation(attack),
      notation(defense),
      `${armor}`,
      `${strength}`,
      ability ?? 'none',
    ];
  });
  return [HEADER, ...rows]
    .map((cells) =>
      cells
        .map((cell, column) => cell.padEnd(column === 0 ? 18 : 10))
        .join('')
        .trimEnd(),
    )
    .join('\n');
}

function notation({ count, sides }: DicePool): string {
  return `${count}d${sides}`;
}
