import type { Condition } from '../characters/combat.js';
import type { Strike } from '../events.js';
import { ABILITIES } from '../roster.js';
import type { Fighter } from '../team.js';

/** A name with its team, since both teams may use the name. */
export function withTeam({ name, team }: Fighter): string {
  return `${name} (Team ${team})`;
}

/** "strength 4/8". */
export function describeStrength({ strength, maximum }: Condition): string {
  return `strength ${strength}/${maximum}`;
}

/** One attack on one line: rolls, armor, damage, abilities and what is left. */
export function describeStrike({ attacker, defender, attack, defense, condition }: Strike): string {
  const guard =
    defense.roll === undefined
      ? 'no defense roll'
      : `defense ${defense.roll}, armor ${defense.armor}`;
  const abilities = [attack.ability, defense.ability]
    .flatMap((ability) => ability ?? [])
    .map(describeAbility);
  return [
    `  ${withTeam(attacker)}: attack ${attack.roll}, ${guard}, damage ${defense.damage}.`,
    ...abilities,
    `${defender.name}: ${describeStrength(condition)}.`,
  ].join(' ');
}

/** Calls out an ability that came into play: "Glare: turned to stone!". */
export function describeAbility(ability: string): string {
  const effect = ABILITIES.find(({ name }) => name === ability)?.effect;
  return effect ? `${ability}: ${effect}!` : `${ability}!`;
}
