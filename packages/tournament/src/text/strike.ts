import type { Condition } from '../characters/combat.js';
import type { Recovery } from '../characters/recovery.js';
import type { Strike } from '../events.js';
import { ABILITIES } from '../roster.js';
import type { Fighter } from '../team.js';

const LIMITS = {
  floor: ', raised to the least allowed',
  cap: ', cut to the most allowed',
} as const;

const BASES = {
  missing: 'what was missing',
  damage: 'the damage',
  current: 'what was left',
  maximum: 'the maximum',
} as const;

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

/** What a winner's rest did: "recovers 3 (50% of what was missing)", or "is unhurt". */
export function describeRecovery(rest: {
  readonly recovery: Recovery;
  readonly condition: Condition;
}): string {
  const { healed, percent, of = 'missing', limit } = rest.recovery;
  if (healed === 0)
    return rest.condition.strength < rest.condition.maximum ? 'recovers nothing' : 'is unhurt';
  return of === 'points'
    ? `recovers ${healed}`
    : `recovers ${healed} (${percent}% of ${BASES[of]}${limit ? LIMITS[limit] : ''})`;
}

/** Calls out an ability that came into play: "Glare: turned to stone!". */
export function describeAbility(ability: string): string {
  const effect = ABILITIES.find(({ name }) => name === ability)?.effect;
  return effect ? `${ability}: ${effect}!` : `${ability}!`;
}
