import { POINTS_FOR_A_LOSS, POINTS_FOR_A_WIN } from '../scoring.js';
import { describeTypes } from './types-table.js';

const ABILITY_RULES: ReadonlyMap<string, string> = new Map([
  ['Charm', 'Half of the attacks on a Vampire do not happen.'],
  ['Mob', 'The Blue Men lose a defense die for every 4 strength lost.'],
  ['Glare', "Medusa's attack roll of 12 takes all of the defender's strength."],
  ['Hogwarts', 'Harry returns from his first defeat, with strength 20.'],
]);

/** What a built-in ability does, in a sentence. */
export function explainAbility(ability: string): string | undefined {
  return ABILITY_RULES.get(ability);
}

export const RULES: string = `The two front fighters strike in turn, and damage is attack - defense - armor.
The winner heals a little, scores ${POINTS_FOR_A_WIN} and goes to the back. The loser scores ${POINTS_FOR_A_LOSS}
and goes on the loser pile. When a lineup is empty, the higher score wins.

${describeTypes()}

${Array.from(ABILITY_RULES, ([ability, rule]) => ability.padEnd(10) + rule).join('\n')}`;
