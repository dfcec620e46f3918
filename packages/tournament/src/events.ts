import type { Attack, Condition, Defense } from './characters/combat.js';
import type { Recovery } from './characters/recovery.js';
import type { RuleSettings } from './house-rules/settings.js';
import type { Result } from './scoring.js';
import type { ByTeam, Fighter, Team } from './team.js';

/** One attack, and how it left the defender. */
export interface Strike {
  readonly kind: 'strike';
  readonly attacker: Fighter;
  readonly defender: Fighter;
  readonly attack: Attack;
  readonly defense: Defense;
  readonly condition: Condition;
}

/** What the rules report while a tournament is fought. */
export type FightEvent = Readonly<
  | { kind: 'fight-started'; round: number; fighters: ByTeam<Fighter>; first: Team }
  | Strike
  | { kind: 'fight-won'; round: number; fighters: ByTeam<Fighter>; winner: Team }
  | { kind: 'recovered'; fighter: Fighter; recovery: Recovery; condition: Condition }
  | { kind: 'finished'; score: ByTeam<number>; result: Result; survivor: Team }
>;

/** All that happens in the tournament game. An event that states house rules has them as `rules`. */
export type TournamentEvent = Readonly<
  | { kind: 'opened'; rules?: RuleSettings }
  | { kind: 'types-shown'; rules?: RuleSettings }
  | { kind: 'started'; sizes: ByTeam<number>; rules?: RuleSettings }
  | FightEvent
  | { kind: 'pile-shown' }
  /** Place 1 is the top of the pile: the last to be defeated. */
  | { kind: 'loser-shown'; place: number; fighter: Fighter }
>;

/** A tournament at one moment. Taking it costs a step for each fighter. */
export interface TournamentView {
  /** Front first. The two who are fighting stay at the front until their fight is over. */
  readonly lineups: ByTeam<readonly (Fighter & { readonly condition: Condition })[]>;
  /** Top first. */
  readonly losers: readonly Fighter[];
  readonly score: ByTeam<number>;
  /** In the game, once fights have begun: the latest lineups to fight, as they were entered. */
  readonly entered?: readonly Fighter[];
}
