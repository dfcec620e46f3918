import { RECOVERY_DIE } from '../characters/character.js';
import { describeDice } from '../characters/combat.js';
import type { FirstStriker } from '../odds/first-striker.js';
import { ABILITIES, FIGHTER_TYPES, statsOf } from '../roster.js';
import { POINTS_FOR_A_LOSS, POINTS_FOR_A_WIN } from '../scoring.js';

const HEADER: readonly string[] = ['   Type', 'Attack', 'Defense', 'Armor', 'Strength', 'Ability'];

export const RULES: string = `The two front fighters strike in turn, and damage is attack - defense - armor.
The winner heals a little, scores ${POINTS_FOR_A_WIN} and goes to the back. The loser scores ${POINTS_FOR_A_LOSS}
and goes on the loser pile. When a lineup is empty, the higher score wins.

${describeTypes()}

${ABILITIES.map(({ name, rule }) => name.padEnd(10) + rule).join('\n')}`;

/** The numbered types and their stats, as a table. */
export function describeTypes(): string {
  const rows = FIGHTER_TYPES.map((type, index) => {
    const { attack, defense, armor, strength, ability = 'none' } = statsOf(type);
    const dice = [attack, defense].map(describeDice);
    return [`${index + 1}. ${type}`, ...dice, `${armor}`, `${strength}`, ability];
  });
  const pad = (cell: string, column: number): string => cell.padEnd(column === 0 ? 18 : 10);
  return [HEADER, ...rows].map((cells) => cells.map(pad).join('').trimEnd()).join('\n');
}

/** What a built-in ability does, in a sentence. */
export function explainAbility(ability: string): string | undefined {
  return ABILITIES.find(({ name }) => name === ability)?.rule;
}

/** The rules behind a tournament's odds that a student's own program may not share, a line each. */
export function describeAssumptions(first: FirstStriker): string[] {
  return [
    first === 'coin'
      ? 'A coin picks who strikes first in each fight.'
      : `Team ${first} strikes first in every fight.`,
    `A winner regains d${RECOVERY_DIE} tenths of the missing strength, rounded up.`,
    `A win scores ${POINTS_FOR_A_WIN} and a loss ${POINTS_FOR_A_LOSS}. Who survives does not depend on that.`,
  ];
}
