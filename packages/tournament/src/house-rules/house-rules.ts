import { quote, Refusal } from '@parlor/input';
import type { Character } from '../characters/character.js';
import type { Stats } from '../characters/combat.js';
import type { RecoveryRule } from '../characters/recovery.js';
import type { FirstRule } from '../first-striker.js';
import { builtIn, createFrom, typeReader, type RosterEntry } from '../roster.js';
import type { Scoring } from '../scoring.js';
import type { Fighter } from '../team.js';
import { faultOf } from './fight-length.js';
import { readSettings } from './read-settings.js';
import { settingsOf, type RuleSettings } from './settings.js';

/**
 * The rules in force: who strikes first, the score, recovery, and the types of fighter. The game, the
 * odds and every text that states a rule all take it from here.
 *
 * @example
 * const rules = new HouseRules({ first: 'A', fighters: { Shadow: { like: 'Vampire', armor: 0 } } });
 * new Tournament(rules).enter(rules.createCharacter({ team: 'A', type: 'Shadow', name: 'Nyx' }));
 */
export class HouseRules {
  readonly first: FirstRule;
  readonly scoring: Scoring;
  readonly recovery: RecoveryRule;
  /** In the menu's order: the five, and then the new types. */
  readonly types: readonly string[];
  /** Reads a type by its name or its number in the menu. Throws a `Refusal`. */
  readonly readType: (text: string) => string;
  readonly #roster: ReadonlyMap<string, RosterEntry>;

  /** With no settings, these are our rules. Throws a `Refusal` that names the faulty key. */
  constructor(settings: RuleSettings = {}) {
    const { rules, findings } = readSettings(settings);
    const fault = findings.find(({ severity }) => severity === 'error');
    if (fault) throw new Refusal(fault.message);
    ({ first: this.first, scoring: this.scoring, recovery: this.recovery } = rules);
    this.#roster = new Map(rules.roster.map((entry) => [entry.type, entry]));
    this.types = [...this.#roster.keys()];
    this.readType = typeReader(this.types);
  }

  /** Whether no rule differs from ours. */
  get areOurs(): boolean {
    return JSON.stringify(this) === JSON.stringify(OUR_RULES);
  }

  /** What a type's fighters start with. */
  statsOf(type: string): Stats {
    return this.#entryOf(type).stats;
  }

  /** A fresh fighter of one of the `types`. */
  readonly createCharacter = (fighter: Fighter): Character =>
    createFrom(this.#entryOf(fighter.type), fighter);

  /** Throws a `Refusal` if any type on team A and any on team B would have a fight without end. `onBlow` hears of each trial blow that it takes to know. */
  checkMeetings(fighters: Iterable<Pick<Fighter, 'team' | 'type'>>, onBlow?: () => void): void {
    const types = { A: new Set<string>(), B: new Set<string>() };
    for (const { team, type } of fighters) if (this.#roster.has(type)) types[team].add(type);
    for (const a of types.A) {
      for (const b of types.B) {
        const fault = this.#faultOf([a, b], onBlow);
        if (fault) throw new Refusal(fault);
      }
    }
  }

  /** Settings that spell out every rule. A save holds these. */
  toJSON(): Required<RuleSettings> {
    const { first, scoring, recovery } = this;
    return settingsOf({ first, scoring, recovery, roster: [...this.#roster.values()] });
  }

  #entryOf(type: string): RosterEntry {
    const entry = this.#roster.get(type);
    if (!entry) throw new Refusal(`These rules have no type ${quote(type)}.`);
    return entry;
  }

  #faultOf(types: [string, string], onBlow?: () => void): string | undefined {
    const [one, other] = types.sort().map((type) => this.#entryOf(type)) as [
      RosterEntry,
      RosterEntry,
    ];
    return isAsOurs(one) && isAsOurs(other) ? undefined : faultOf(one, other, onBlow);
  }
}

/** The rules when a house has none of its own. */
export const OUR_RULES: HouseRules = new HouseRules();

function isAsOurs(entry: RosterEntry): boolean {
  return JSON.stringify(builtIn(entry.like)) === JSON.stringify(entry);
}
