import type { TournamentEvent } from '../events.js';
import { HouseRules } from '../house-rules/house-rules.js';
import type { RuleSettings } from '../house-rules/settings.js';
import { OUR_SCORING, type Result } from '../scoring.js';
import { otherTeam, type Fighter, type Team } from '../team.js';
import { describeChoices, describeOwnTypes, describeScoring, describeTypes } from './rules.js';
import { describeRecovery, describeStrength, describeStrike, withTeam } from './strike.js';

/** An event in plain words. */
export function describe(event: TournamentEvent): string {
  switch (event.kind) {
    case 'opened': {
      const rules = event.rules
        ? `${houseRulesIn(event.rules)}\n`
        : `${describeScoring(OUR_SCORING)} `;
      return `Tournament: two lineups of fantasy fighters, until one has nobody left.\n${rules}The higher score takes the tournament.`;
    }
    case 'types-shown':
      return `\n${describeTypes(new HouseRules(event.rules))}\n`;
    case 'started': {
      const rules = event.rules ? `${houseRulesIn(event.rules)}\n` : '';
      return `${rules}\nThe tournament begins: ${event.sizes.A} on Team A against ${event.sizes.B} on Team B.`;
    }
    case 'fight-started':
      return `\nRound ${event.round} begins: ${withTeam(event.fighters[event.first])} strikes first at ${withTeam(event.fighters[otherTeam(event.first)])}.`;
    case 'strike':
      return describeStrike(event);
    case 'fight-won': {
      const { round, fighters, winner } = event;
      return `Round ${round}: ${inFull(fighters.A)} vs. ${inFull(fighters.B)}, ${withTeam(fighters[winner])} won!`;
    }
    case 'recovered':
      return `  ${withTeam(event.fighter)} ${describeRecovery(event)}: ${describeStrength(event.condition)}.`;
    case 'finished':
      return `\nFinal score: Team A ${event.score.A}, Team B ${event.score.B}.\n${describeResult(event.result, event.survivor)}`;
    case 'pile-shown':
      return '\nThe loser pile, from the top (last defeated) to the bottom:';
    case 'loser-shown':
      return `  ${event.place}. ${inFull(event.fighter)}`;
  }
}

function houseRulesIn(settings: RuleSettings): string {
  const rules = new HouseRules(settings);
  return ['House rules:', ...describeChoices(rules), ...describeOwnTypes(rules)].join('\n  ');
}

function inFull({ team, type, name }: Fighter): string {
  return `Team ${team} ${type} "${name}"`;
}

/** Who won, and why if it is not the team that is still standing. */
export function describeResult(result: Result, survivor: Team): string {
  if (result === survivor) return `Team ${result} wins the tournament!`;
  const emptied = `Team ${otherTeam(survivor)} has no fighters left`;
  if (result === 'tie') return `The tournament is a tie: ${emptied}, but the scores are level.`;
  return `Team ${result} wins the tournament on points, though it has no fighters left!`;
}
