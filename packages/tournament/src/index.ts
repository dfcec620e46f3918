export { Barbarian } from './characters/barbarian.js';
export { BlueMen } from './characters/blue-men.js';
export { Character } from './characters/character.js';
export type { Attack, Condition, Defense, DicePool, Stats } from './characters/combat.js';
export { describeDice } from './characters/combat.js';
export { HarryPotter } from './characters/harry-potter.js';
export { Medusa } from './characters/medusa.js';
export type { Recovery, RecoveryBase, RecoveryRule } from './characters/recovery.js';
export { Vampire } from './characters/vampire.js';
export { LinkedQueue } from './containers/linked-queue.js';
export { LinkedStack } from './containers/linked-stack.js';
export { tournamentGame, type TournamentOptions } from './definition.js';
export type { FightEvent, Strike, TournamentEvent, TournamentView } from './events.js';
export {
  readFirstRule,
  readFirstStriker,
  type FirstRule,
  type FirstStriker,
} from './first-striker.js';
export { MAX_LINEUP_FILE_BYTES, readLineupFileUnder, writeLineupFile } from './lineup-file.js';
export { FIGHTER_TYPES, nameFighters } from './roster.js';
export type { FighterType } from './roster.js';
export type { Result } from './scoring.js';
export { readTeam, TEAMS, type ByTeam, type Fighter, type Team } from './team.js';
export { Tournament } from './tournament.js';

export { HouseRules } from './house-rules/house-rules.js';
export { MAX_RULES_FILE_BYTES, readRulesFile, writeRulesFile } from './house-rules/rules-file.js';
export type { FighterSettings, RecoverySettings, RuleSettings } from './house-rules/settings.js';

export { describeAbility, describeRecovery } from './text/strike.js';
export { describeOutcome } from './text/describe-view.js';
export {
  describeAbilities,
  describeAssumptions,
  describeOwnTypes,
  explainAbilityOf,
} from './text/rules.js';

export { duelTable } from './odds/duel-table.js';
export { exactOdds, type TournamentOdds } from './odds/exact-odds.js';
export { OddsError, type OddsErrorCode } from './odds/odds-error.js';
export type { OddsOptions } from './odds/odds-options.js';
export { tournamentSimulation } from './odds/simulation/simulation.js';
export type { TournamentSimulation, TournamentTally } from './odds/simulation/simulation.js';
export {
  rankOrders,
  type RankedOrder,
  type Ranking,
  type RankingOptions,
} from './odds/best-order/rank-orders.js';
export type { RankingProgress } from './odds/best-order/trial.js';
