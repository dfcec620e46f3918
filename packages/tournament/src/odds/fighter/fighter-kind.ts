import type { Dice } from '@parlor/dice';
import type { Character } from '../../characters/character.js';
import type { Attack, Condition } from '../../characters/combat.js';
import type { RecoveryRule } from '../../characters/recovery.js';
import type { Budget } from '../budget.js';
import { OddsError } from '../odds-error.js';
import { remember } from '../../remember.js';
import { FighterState, toSpread, type Moves, type Offense, type Spread } from './fighter-state.js';
import { inCondition, MethodRunner } from './method-runner.js';

/** The most conditions of one kind. One like Harry Potter, at strength 1,000, has 3,001. */
const MAX_STATES = 4000;

/** What the kinds of fighter on one team have in common. */
export interface TeamRecords {
  readonly recovery: RecoveryRule;
  readonly budget: Budget;
  /** Gives a new state its number. */
  enrol(create: (id: number) => FighterState): FighterState;
  /** One object for all equal attacks. */
  shared(attack: Attack): Attack;
  /** One object for all equal offenses. */
  sharedOffense(offense: Offense): Offense;
}

/** Fighters who fight alike. One of them stands for all, and its real methods give the odds. */
export class FighterKind implements Moves {
  readonly #fighter: Character;
  readonly #team: TeamRecords;
  readonly #runner: MethodRunner;
  readonly #statesByKey = new Map<string, FighterState>();
  /** The last state found at each strength. It is nearly always the one wanted next. */
  readonly #recent = new Map<number, FighterState>();

  constructor(fighter: Character, team: TeamRecords) {
    this.#fighter = fighter;
    this.#team = team;
    this.#runner = new MethodRunner(team.budget);
  }

  get type(): string {
    return this.#fighter.type;
  }

  get budget(): Budget {
    return this.#team.budget;
  }

  /** The one state for this condition. A subclass may have added members to it. */
  stateOf(condition: Condition): FighterState {
    const recent = this.#recent.get(condition.strength);
    if (recent && hasAllOf(recent.condition, condition) && hasAllOf(condition, recent.condition))
      return recent;

    const key = JSON.stringify(Object.entries(condition).sort());
    const state = remember(this.#statesByKey, key, () => {
      if (this.#statesByKey.size === MAX_STATES) throw tooManyStates(this.type);
      const isDefeated = inCondition(this.#fighter, condition, () => this.#fighter.isDefeated);
      return this.#team.enrol((id) => new FighterState(id, this, condition, key, isDefeated));
    });
    this.#recent.set(condition.strength, state);
    return state;
  }

  attackFrom(condition: Condition): Offense {
    const fighter = this.#fighter;
    const attacks = this.#runner.chancesOf(fighter, condition, (dice) => {
      const attack = fighter.attack(dice);
      if (this.stateOf(fighter.condition) === this.stateOf(condition))
        return this.#team.shared(attack);
      throw new OddsError(
        'ATTACK_CHANGES_CONDITION',
        `${this.type}'s attack changes its condition. Only defend and recover may.`,
      );
    });
    return this.#team.sharedOffense(attacks);
  }

  defendFrom(condition: Condition, attack: Attack): Spread {
    return this.#statesAfter(condition, (dice) => this.#fighter.defend(attack, dice));
  }

  recoverFrom(condition: Condition, damage: number): Spread {
    const { recovery } = this.#team;
    return this.#statesAfter(condition, (dice) => this.#fighter.recover(dice, recovery, damage));
  }

  damageBetween(start: Condition, end: Condition): number {
    return inCondition(this.#fighter, end, () => this.#fighter.damageSince(start));
  }

  #statesAfter(condition: Condition, change: (dice: Dice) => void): Spread {
    const chances = this.#runner.chancesOf(this.#fighter, condition, (dice) => {
      change(dice);
      return this.stateOf(this.#fighter.condition);
    });
    return toSpread(chances);
  }
}

function tooManyStates(type: string): OddsError {
  return new OddsError(
    'TOO_MANY_OUTCOMES',
    `${type} can be in over ${MAX_STATES} conditions, which is too many to list. Does it heal or grow without limit?`,
  );
}

function hasAllOf(condition: Condition, members: Condition): boolean {
  let name: keyof Condition;
  for (name in members) if (condition[name] !== members[name]) return false;
  return true;
}
