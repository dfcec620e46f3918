/** Dice of one size that are rolled together: 2d6 has count 2 and sides 6. */
export interface DicePool {
  readonly count: number;
  readonly sides: number;
}

/** Dice in the usual notation: "2d6". */
export function describeDice({ count, sides }: DicePool): string {
  return `${count}d${sides}`;
}

/** A type's ability in words. It stands beside the code that plays it. */
export interface Ability {
  readonly name: string;
  /** What it does for a fighter with these stats, in a sentence. */
  readonly rule: (stats: Stats) => string;
  /** What is called out when it comes into play. */
  readonly effect: string;
}

/** What every fighter of a type starts with. */
export interface Stats {
  readonly attack: DicePool;
  readonly defense: DicePool;
  readonly armor: number;
  readonly strength: number;
  /** The name of the type's ability, if it has one. */
  readonly ability?: string;
}

/** A type's name and stats. House rules make a new type by handing a class another profile. */
export interface Profile {
  readonly type: string;
  readonly stats: Stats;
}

/** All that can change in a fighter. */
export interface Condition {
  readonly strength: number;
  readonly maximum: number;
  readonly isAbilitySpent: boolean;
}

/** A blow meets defense and armor. A lethal attack takes all strength, whatever its roll. */
export interface Attack {
  readonly kind: 'blow' | 'lethal';
  readonly roll: number;
  /** The attacker's ability, if it came into play. */
  readonly ability?: string;
}

/** How an attack was met. */
export interface Defense {
  /** None when no defense was rolled. */
  readonly roll?: number;
  readonly armor: number;
  readonly damage: number;
  /** The defender's ability, if it came into play. */
  readonly ability?: string;
}
