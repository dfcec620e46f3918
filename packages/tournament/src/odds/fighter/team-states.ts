import { Refusal } from '@parlor/input';
import type { Character } from '../../characters/character.js';
import type { Attack, Stats } from '../../characters/combat.js';
import type { RecoveryRule } from '../../characters/recovery.js';
import type { HouseRules } from '../../house-rules/house-rules.js';
import { remember } from '../../remember.js';
import { byTeam, checkTeamSizes, type ByTeam } from '../../team.js';
import { admit } from '../../tournament.js';
import { Budget, MOST_STEPS, STEPS } from '../budget.js';
import { FighterKind, type TeamRecords } from './fighter-kind.js';
import type { FighterState, Offense } from './fighter-state.js';

/** Enough to try any one pair of types. */
const MOST_STEPS_FOR_TRIALS = 0.6 * MOST_STEPS;
const TOO_MANY_TRIALS =
  'Too many of these types have fights of thousands of blows to work out or estimate any odds. Use fewer types, raise an attack, or lower a defense, armor or strength.';

/** Every state that one team's fighters have been found in, so that each is worked out once. */
export class TeamStates implements TeamRecords {
  readonly #byId: FighterState[] = [];
  readonly #kindsByClass = new Map<unknown, Map<string, FighterKind>>();
  readonly #statsAsText = new Map<Stats, string>();
  readonly #attacks = new Map<string, Attack>();
  readonly #offenses = new Map<string, Offense>();

  constructor(
    readonly recovery: RecoveryRule,
    readonly budget: Budget,
  ) {}

  /** How many states have been found. */
  get size(): number {
    return this.#byId.length;
  }

  /** The state that a fighter is in now. Those of one class, type and stats are of one kind. */
  stateOf(fighter: Character): FighterState {
    const kinds = remember(
      this.#kindsByClass,
      fighter.constructor,
      () => new Map<string, FighterKind>(),
    );
    const stats = remember(this.#statsAsText, fighter.stats, () => JSON.stringify(fighter.stats));
    const kind = remember(kinds, stats + fighter.type, () => new FighterKind(fighter, this));
    return kind.stateOf(fighter.condition);
  }

  withId(id: number): FighterState {
    return this.#byId[id] as FighterState;
  }

  enrol(create: (id: number) => FighterState): FighterState {
    const state = create(this.#byId.length);
    this.#byId.push(state);
    return state;
  }

  shared(attack: Attack): Attack {
    return remember(this.#attacks, JSON.stringify(attack), () => attack);
  }

  sharedOffense(offense: Offense): Offense {
    return remember(this.#offenses, JSON.stringify([...offense]), () => offense);
  }
}

/** Two lineups under some rules, with each fighter's state. */
export interface Matchup {
  readonly rules: HouseRules;
  readonly budget: Budget;
  readonly teams: ByTeam<TeamStates>;
  /** Front first. */
  readonly fighters: ByTeam<readonly Character[]>;
  readonly states: ByTeam<readonly FighterState[]>;
}

/** Sorts fighters into their teams. It refuses the lineups that `Tournament` does. */
export function lineUp(entrants: Iterable<Character>, rules: HouseRules): Matchup {
  const fighters: ByTeam<Character[]> = { A: [], B: [] };
  const entered = new Set<Character>();
  for (const fighter of entrants) {
    admit(fighter, entered);
    fighters[fighter.team].push(fighter);
  }
  checkTeamSizes(byTeam((team) => fighters[team].length));
  const budget = new Budget();
  rules.checkMeetings(entered, () => {
    if (budget.spent >= MOST_STEPS_FOR_TRIALS) throw new Refusal(TOO_MANY_TRIALS);
    budget.spend(STEPS.blow);
  });

  const teams = byTeam(() => new TeamStates(rules.recovery, budget));
  const states = byTeam((team) => fighters[team].map((fighter) => teams[team].stateOf(fighter)));
  return { rules, budget, teams, fighters, states };
}
