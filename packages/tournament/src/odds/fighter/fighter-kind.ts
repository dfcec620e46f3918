import type { Dice } from '@parlor/dice';
import type { Character } from '../../characters/character.js';
import type { Attack, Condition } from '../../characters/combat.js';
import { OddsError } from '../odds-error.js';
import { remember } from '../remember.js';
import { FighterState, toSpread, type Moves, type Offense, type Spread } from './fighter-state.js';
import { inCondition, type MethodRunner } from './method-runner.js';

/** What the kinds of fighter on one team have in common. */
export interface TeamRecords {
  readonly runner: MethodRunner;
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
  readonly #statesByKey = new Map<string, FighterState>();
  /** The last state found at each strength. It is nearly always the one wanted next. */
  readonly #recent = new Map<number, FighterState>();

  constructor(fighter: Character, team: TeamRecords) {
    this.#fighter = fighter;
    this.#team = team;
  }

  get type(): string {
    return this.#fighter.type;
  }

  /** The one state for this condition. A subclass may have added members to it. */
  stateOf(condition: Condition): FighterState {
    const recent = this.#recent.get(condition.strength);
    if (recent && hasAllOf(recent.condition, condition) && hasAllOf(condition, recent.condition))
      return recent;

    const key = JSON.stringify(Object.entries(condition).sort());
    const state = remember(this.#statesByKey, key, () => {
      const isDefeated = inCondition(this.#fighter, condition, () => this.#fighter.isDefeated);
      return this.#team.enrol((id) => new FighterState(id, this, condition, key, isDefeated));
    });
    this.#recent.set(condition.strength, state);
    return state;
  }

  attackFrom(condition: Condition): Offense {
    const fighter = this.#fighter;
    const attacks = this.#team.runner.chancesOf(fighter, condition, (dice) => {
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

  recoverFrom(condition: Condition): Spread {
    return this.#statesAfter(condition, (dice) => this.#fighter.recover(dice));
  }

  #statesAfter(condition: Condition, change: (dice: Dice) => void): Spread {
    const chances = this.#team.runner.chancesOf(this.#fighter, condition, (dice) => {
      change(dice);
      return this.stateOf(this.#fighter.condition);
    });
    return toSpread(chances);
  }
}

function hasAllOf(condition: Condition, members: Condition): boolean {
  let name: keyof Condition;
  for (name in members) if (condition[name] !== members[name]) return false;
  return true;
}
