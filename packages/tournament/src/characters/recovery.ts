import { rollTotal, type Dice } from '@parlor/dice';
import { describeDice, type Condition, type DicePool } from './combat.js';

/** What a percentage may be of. `damage` is all the strength lost in the fight just won. */
export const RECOVERY_BASES = ['missing', 'damage', 'current', 'maximum'] as const;

export type RecoveryBase = (typeof RECOVERY_BASES)[number];

/** A fixed number, or dice whose total is multiplied: 1d10*10. */
export type Amount = number | (DicePool & { readonly times: number });

/** How much strength a winner regains. */
export interface RecoveryRule {
  readonly amount: Amount;
  /** What `amount` is a percentage of, unless it is in points. */
  readonly of: RecoveryBase | 'points';
  readonly round: 'up' | 'down';
  readonly atLeast: number;
  /** Whether strength stops at the maximum. */
  readonly isCapped: boolean;
}

/** A winner's rest. */
export interface Recovery {
  /** The percentage that was due. For points, it is how much of the missing strength came back. */
  readonly percent: number;
  readonly healed: number;
  /** Left out when it is a percentage of the missing strength. */
  readonly of?: Exclude<RecoveryRule['of'], 'missing'>;
  /** Present when `healed` is not what was due, but was raised to `atLeast` or stopped at the cap. */
  readonly limit?: 'floor' | 'cap';
}

export const OUR_RECOVERY: RecoveryRule = {
  amount: { count: 1, sides: 10, times: 10 },
  of: 'missing',
  round: 'up',
  atLeast: 0,
  isCapped: true,
};

/** Even with no cap, strength stops here, or a winner who doubles it could outgrow any number. */
export const MOST_STRENGTH: number = 1_000_000;

/** What a winner in this condition regains, after a fight that cost them `damage`. */
export function rollRecovery(
  { amount, of, round, atLeast, isCapped }: RecoveryRule,
  { strength, maximum }: Condition,
  damage: number,
  dice: Dice,
): Recovery {
  const missing = Math.max(0, maximum - strength);
  const room = isCapped ? missing : MOST_STRENGTH - strength;
  const withinLimits = (due: number): Pick<Recovery, 'healed' | 'limit'> => {
    const healed = Math.min(Math.max(due, atLeast), room);
    return healed === due ? { healed } : { healed, limit: healed > due ? 'floor' : 'cap' };
  };
  const rolled =
    typeof amount === 'number'
      ? amount
      : amount.times * rollTotal(dice, amount.count, amount.sides);

  if (of === 'points') {
    const rest = withinLimits(rolled);
    return { percent: missing && (100 * Math.min(rest.healed, missing)) / missing, ...rest, of };
  }
  // By way of a whole number, or 16.1% of 1,000 would be a hair over 161, and round up to 162.
  const share =
    Math.round({ missing, damage, current: strength, maximum }[of] * rolled * 1e6) / 1e8;
  const rest = withinLimits(round === 'up' ? Math.ceil(share) : Math.floor(share));
  return of === 'missing' ? { percent: rolled, ...rest } : { percent: rolled, ...rest, of };
}

/** Whether a winner's rest depends on how they began the fight, and not only on how they ended it. */
export function dependsOnStart({ of }: RecoveryRule): boolean {
  return of === 'damage';
}

/** An amount as a house-rules file has it: 50, "1d6" or "1d10*10". */
export function writeAmount(amount: Amount): number | string {
  if (typeof amount === 'number') return amount;
  return describeDice(amount) + (amount.times === 1 ? '' : `*${amount.times}`);
}
