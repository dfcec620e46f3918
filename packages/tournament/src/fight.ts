import type { Dice } from '@parlor/dice';
import type { Character } from './characters/character.js';
import type { Strike } from './events.js';

/** Two fighters strike in turn until one is defeated. Returns the winner. */
export function* fight(
  first: Character,
  second: Character,
  dice: Dice,
): Generator<Strike, Character, void> {
  let [attacker, defender] = [first, second];
  for (;;) {
    const attack = attacker.attack(dice);
    const defense = defender.defend(attack, dice);
    yield {
      kind: 'strike',
      attacker: attacker.toJSON(),
      defender: defender.toJSON(),
      attack,
      defense,
      condition: defender.condition,
    };
    if (defender.isDefeated) return attacker;
    [attacker, defender] = [defender, attacker];
  }
}
