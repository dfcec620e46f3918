import {
  describeAbility,
  describeRecovery,
  type Condition,
  type Fighter,
  type Strike,
  type TournamentEvent,
} from '@parlor/tournament';
import { cell } from '../../console/terminal/cell.js';
import { style } from '../../console/terminal/style.js';
import { TEAM_PAINT } from './draw-teams.js';

type Recovered = Extract<TournamentEvent, { kind: 'recovered' }>;

const ATTACKER_WIDTH = 10;
const FIGHTER_WIDTH = 24;
const BAR_WIDTH = 10;
const NUMBERS: readonly string[] = ['attack', 'defense', 'armor', 'damage'];

export const STRIKE_HEADER: string = style.dim(
  `${cell('attacker', ATTACKER_WIDTH)} ${NUMBERS.join(' ')} ${cell('defender', FIGHTER_WIDTH)} strength`,
);

/** One attack as a row under `STRIKE_HEADER`, with any ability called out below it. */
export function drawStrike({ attacker, defender, attack, defense, condition }: Strike): string {
  const values = [attack.roll, defense.roll ?? '-', defense.armor, defense.damage];
  const numbers = NUMBERS.map((heading, at) => String(values[at]).padStart(heading.length));
  const row = [
    TEAM_PAINT[attacker.team](cell(`Team ${attacker.team}`, ATTACKER_WIDTH)),
    ...numbers,
    drawFighter(defender),
    drawStrength(condition),
  ].join(' ');
  const abilities = [attack.ability, defense.ability].flatMap((ability) => ability ?? []);
  return [row, ...abilities.map((ability) => `  ${style.yellow(describeAbility(ability))}`)].join(
    '\n',
  );
}

/** The winner's recovery, with its bar under those of the strikes. */
export function drawRecovery(event: Recovered): string {
  const { fighter, condition } = event;
  const words = describeRecovery(event).replace(/^(?:is )?(.)/, (_, first: string) =>
    first.toUpperCase(),
  );
  const width = ATTACKER_WIDTH + 1 + NUMBERS.join(' ').length;
  return `${cell(words, width)} ${drawFighter(fighter)} ${drawStrength(condition)}`;
}

function drawFighter({ team, name }: Fighter): string {
  return TEAM_PAINT[team](cell(name, FIGHTER_WIDTH));
}

function drawStrength({ strength, maximum }: Condition): string {
  // Only full strength fills the bar, and only none empties it.
  const filled =
    strength >= maximum ? BAR_WIDTH : Math.ceil(((BAR_WIDTH - 1) * strength) / maximum);
  const paint = 3 * strength <= maximum ? style.red : style.green;
  return `${paint('█'.repeat(filled))}${style.dim('░'.repeat(BAR_WIDTH - filled))} ${strength}/${maximum}`;
}
