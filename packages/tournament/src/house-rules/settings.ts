// House rules have two forms. Settings are what people write, and `Rules` are what is played.
import { describeDice } from '../characters/combat.js';
import { writeAmount, type RecoveryBase, type RecoveryRule } from '../characters/recovery.js';
import type { FirstRule } from '../first-striker.js';
import type { FighterType, RosterEntry } from '../roster.js';
import type { Scoring } from '../scoring.js';

/**
 * What a house-rules file says, as plain data. Whatever is left out is as in our rules.
 *
 * @example { first: 'A', recovery: { percent: 50, of: 'damage' }, fighters: { Medusa: { armor: 1 } } }
 */
export interface RuleSettings {
  readonly first?: FirstRule;
  readonly score?: Partial<Scoring>;
  readonly recovery?: RecoverySettings;
  readonly fighters?: Readonly<Record<string, FighterSettings>>;
}

/** It has `percent` or `points`: a number, or dice such as "1d10*10". */
export interface RecoverySettings {
  readonly percent?: number | string;
  readonly points?: number | string;
  readonly of?: RecoveryBase;
  readonly round?: 'up' | 'down';
  readonly at_least?: number;
  readonly capped?: boolean;
}

/** A new type needs `like`, or else all four stats. */
export interface FighterSettings {
  readonly like?: FighterType;
  readonly attack?: string;
  readonly defense?: string;
  readonly armor?: number;
  readonly strength?: number;
}

/** Every rule that a house may choose, checked and with nothing left out. */
export interface Rules {
  readonly first: FirstRule;
  readonly scoring: Scoring;
  readonly recovery: RecoveryRule;
  /** The five, and then the new types. */
  readonly roster: readonly RosterEntry[];
}

/** Settings that spell out all of these rules, and so do not depend on any default. */
export function settingsOf({ first, scoring, recovery, roster }: Rules): Required<RuleSettings> {
  const { of, round, atLeast, isCapped } = recovery;
  const amount = writeAmount(recovery.amount);
  const size = of === 'points' ? { points: amount } : { percent: amount, of, round };
  return {
    first,
    score: scoring,
    recovery: { ...size, at_least: atLeast, capped: isCapped },
    fighters: Object.fromEntries(roster.map((entry) => [entry.type, fighterSettingsOf(entry)])),
  };
}

function fighterSettingsOf({ type, like, stats }: RosterEntry): FighterSettings {
  const { attack, defense, armor, strength, ability } = stats;
  return {
    ...(like !== type && ability !== undefined && { like }),
    attack: describeDice(attack),
    defense: describeDice(defense),
    armor,
    strength,
  };
}
