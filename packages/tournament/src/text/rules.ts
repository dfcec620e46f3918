import { describeDice } from '../characters/combat.js';
import { writeAmount, type RecoveryBase, type RecoveryRule } from '../characters/recovery.js';
import type { FirstRule } from '../first-striker.js';
import { HouseRules, OUR_RULES } from '../house-rules/house-rules.js';
import { ABILITIES } from '../roster.js';
import type { Scoring } from '../scoring.js';

const HEADER: readonly string[] = ['   Type', 'Attack', 'Defense', 'Armor', 'Strength', 'Ability'];
const TYPE_WIDTH = 18;

const FIRST_IN_WORDS: Readonly<Record<FirstRule, string>> = {
  coin: 'A coin picks who strikes first in each fight.',
  A: 'Team A strikes first in every fight.',
  B: 'Team B strikes first in every fight.',
  'coin-once': 'One toss of a coin picks the team that strikes first in every fight.',
  alternate: 'Team A strikes first in odd rounds, and Team B in even ones.',
};

const BASE_IN_WORDS: Readonly<Record<RecoveryBase, string>> = {
  missing: 'the missing strength',
  damage: 'the fight’s damage',
  current: 'the current strength',
  maximum: 'the maximum strength',
};

/** All the rules, for a player who asks for help. */
export function describeRules(rules: HouseRules): string {
  return `The two front fighters strike in turn, and damage is attack - defense - armor.
The winner goes to the back, and the loser on the loser pile. When a lineup is
empty, the higher score wins.
${describeChoices(rules).join('\n')}

${describeTypes(rules)}

${describeAbilities(rules).join('\n')}`;
}

/** Who strikes first, recovery and the score, a line each. */
export function describeChoices({ first, recovery, scoring }: HouseRules): string[] {
  return [FIRST_IN_WORDS[first], describeRecoveryRule(recovery), describeScoring(scoring)];
}

export function describeScoring({ win, loss }: Scoring): string {
  return `A win scores ${win} and a loss ${loss}.`;
}

function describeRecoveryRule({ amount, of, round, atLeast, isCapped }: RecoveryRule): string {
  const written = writeAmount(amount);
  // Ours is how students mostly say it.
  const share =
    written === '1d10*10'
      ? 'd10 tenths'
      : `${written}${typeof written === 'number' ? '%' : ' percent'}`;
  const clauses = [
    of === 'points' ? `${written} strength` : `${share} of ${BASE_IN_WORDS[of]}, rounded ${round}`,
    ...(atLeast > 0 ? [`at least ${atLeast}`] : []),
    ...(isCapped ? [] : ['even past the maximum']),
  ];
  return `A winner regains ${clauses.join(', ')}.`;
}

/** The numbered types and their stats, as a table. */
export function describeTypes(rules: HouseRules): string {
  const rows = rules.types.map((type, index) => {
    const { attack, defense, armor, strength, ability = 'none' } = rules.statsOf(type);
    const dice = [attack, defense].map(describeDice);
    return [`${index + 1}. ${type}`, ...dice, `${armor}`, `${strength}`, ability];
  });
  const typeWidth = Math.max(TYPE_WIDTH, ...rows.map(([type = '']) => type.length + 2));
  const pad = (cell: string, column: number): string => cell.padEnd(column === 0 ? typeWidth : 10);
  return [HEADER, ...rows].map((cells) => cells.map(pad).join('').trimEnd()).join('\n');
}

/** A line for each type that has an ability. */
export function describeAbilities(rules: HouseRules): string[] {
  return rules.types.flatMap((type) => {
    const explained = explainAbilityOf(type, rules);
    return explained ? `${rules.statsOf(type).ability} (${type}): ${explained}` : [];
  });
}

/** What a type's ability does under these rules, in a sentence, if it has one. */
export function explainAbilityOf(type: string, rules: HouseRules): string | undefined {
  const stats = rules.statsOf(type);
  return ABILITIES.find(({ name }) => name === stats.ability)?.rule(stats);
}

/** The rules behind a tournament's odds that a student's own program may not share, a line each. */
export function describeAssumptions(rules: HouseRules): string[] {
  return [
    FIRST_IN_WORDS[rules.first],
    describeRecoveryRule(rules.recovery),
    `${describeScoring(rules.scoring)} Who survives does not depend on that.`,
    ...describeOwnTypes(rules),
  ];
}

/** A line for each type that is new, or is not as in our rules. */
export function describeOwnTypes(rules: HouseRules): string[] {
  const ours = OUR_RULES.types.map((type) => describeType(type, OUR_RULES));
  return rules.types
    .map((type) => describeType(type, rules))
    .filter((line) => !ours.includes(line));
}

function describeType(type: string, rules: HouseRules): string {
  const { attack, defense, armor, strength, ability = 'no ability' } = rules.statsOf(type);
  return `${type}: attack ${describeDice(attack)}, defense ${describeDice(defense)}, armor ${armor}, strength ${strength}, ${ability}.`;
}
