import type { Character } from '../../characters/character.js';
import type { Attack, Stats } from '../../characters/combat.js';
import { checkTeamSizes, type ByTeam } from '../../team.js';
import { admit } from '../../tournament.js';
import { OddsError } from '../odds-error.js';
import { remember } from '../remember.js';
import { FighterKind, type TeamRecords } from './fighter-kind.js';
import type { FighterState, Offense } from './fighter-state.js';
import { MethodRunner } from './method-runner.js';

/** The most states of one team. The five built-in types together have 85. */
export const MAX_STATES: number = 1000;

/** Every state that one team's fighters have been found in, so that each is worked out once. */
export class TeamStates implements TeamRecords {
  readonly runner: MethodRunner = new MethodRunner();
  readonly #byId: FighterState[] = [];
  readonly #kindsByClass = new Map<unknown, Map<string, FighterKind>>();
  readonly #statsAsText = new Map<Stats, string>();
  readonly #attacks = new Map<string, Attack>();
  readonly #offenses = new Map<string, Offense>();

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
    if (state.id === MAX_STATES) {
      throw new OddsError(
        'TOO_MANY_OUTCOMES',
        `With ${state.kind.type}, one team can be in over ${MAX_STATES} conditions, which is too many to list. Does it heal or grow without limit?`,
      );
    }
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

/** A record of states for each team, with nothing in it yet. */
export function newTeamStates(): ByTeam<TeamStates> {
  return { A: new TeamStates(), B: new TeamStates() };
}

/** Each team's fighters as states, front first. It refuses the lineups that `Tournament` does. */
export function lineUp(
  fighters: Iterable<Character>,
  teams: ByTeam<TeamStates>,
): ByTeam<readonly FighterState[]> {
  const lineups: ByTeam<FighterState[]> = { A: [], B: [] };
  const entered = new Set<Character>();
  for (const fighter of fighters) {
    admit(fighter, entered);
    lineups[fighter.team].push(teams[fighter.team].stateOf(fighter));
  }
  checkTeamSizes({ A: lineups.A.length, B: lineups.B.length });
  return lineups;
}
