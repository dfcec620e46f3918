// Reads the final score and the declared winner. A line that could mean something else gives nothing.
import type { Team } from '@parlor/tournament';
import { hasMadeUpWord } from '../conversation/made-up-words.js';
import { plain } from '../conversation/phrases.js';
import type { Reading } from './reading.js';
import { remembered } from './remembered.js';
import {
  BESIDE_A_SCORE,
  FEWER_IS_BETTER,
  OF_ONE_ROUND,
  OF_THE_WHOLE,
  SCORE,
  TEAM_BEATS,
  TEAM_WINS,
  TIE,
} from './vocabulary.js';

const OWN_NAME = 'red|home|alpha|blue|gold|green|away|beta|bravo';
const TEAM = new RegExp(
  [
    String.raw`\b(?:team|player|side|lineup)\s*(?:no\.?|#)?\s*(a|1|one|b|2|two|${OWN_NAME})\b(?! m[ae]n)`,
    String.raw`\b(reds|golds|(?:${OWN_NAME})(?= (?:team|squad|side)))(?: team| squad| side)?\b`,
  ].join('|'),
  'gi',
);
const FIRST_TEAM = /^(a|1|one|reds?|home|alpha)$/i;
const NUMBER = /(?<![\p{L}\d])[-+]?\d+(?:\.\d+)?/gu;
/** The result is near the end, and a heading such as "Final score" is near its figures. */
const REACH = { result: 80, heading: 3 } as const;

export interface Standings {
  readonly score?: Readonly<Record<Team, number>>;
  readonly winner?: Team | 'tie';
  /** The program's lines that say so. */
  readonly lines: readonly string[];
}

/** A team's name, and the words after it on its line, as far as the next team's. */
interface TeamMention {
  readonly team: Team;
  readonly line: number;
  readonly after: string;
}

export const standingsOf: (reading: Reading) => Standings = remembered(readStandings);

function readStandings(reading: Reading): Standings {
  const { game, sureMeetings } = reading;
  const end = game.fights.slice(sureMeetings.at(-1)?.end) + (game.pile ?? '');
  const lines = end
    .split('\n')
    .slice(1)
    .filter((line) => /[\p{L}\d]/u.test(line))
    .slice(-REACH.result);
  const mentions = lines.flatMap((line, at) => (hasMadeUpWord(line) ? [] : teamsIn(line, at)));

  const figures = (['A', 'B'] as const).map((team) =>
    mentions.findLast((it) => it.team === team && /\d/.test(it.after)),
  );
  const [A, B] = figures.map((mention) => mention && pointsIn(mention, lines));
  const score = A === undefined || B === undefined ? undefined : { A, B };
  const scoreLines = score ? figures.map((it) => it?.line ?? 0) : [];

  // A battle is one round to some, and the whole tournament to others.
  const battles = game.fights
    .split('\n')
    .filter((line) => /battle/i.test(line) && line.search(TEAM) !== -1);
  const isOfWhole = (line: string): boolean =>
    !/battle/i.test(line) ||
    (battles.length === 1 && battles[0] === line && sureMeetings.length > 1);
  // Before the score, "Team A wins!" may be said of the last round.
  const winners = lines.map((line, at) =>
    isOfWhole(line) && (scoreLines.every((it) => it < at) || OF_THE_WHOLE.test(plain(line)))
      ? winnerIn(
          line,
          mentions.filter((it) => it.line === at),
        )
      : undefined,
  );
  const declared =
    new Set(winners.filter(Boolean)).size === 1 ? winners.findLastIndex(Boolean) : -1;
  // With a fighter or another figure between the two, the score may be from before the last round.
  const between = lines.slice(Math.max(...scoreLines) + 1, Math.max(0, declared));
  const isStale = between.some((line) => /\d/.test(line) || reading.mentionsIn(line).length > 0);
  return {
    score: isStale ? undefined : score,
    winner: winners[declared],
    lines: lines.filter((_, at) => at === declared || scoreLines.includes(at)),
  };
}

function teamsIn(text: string, line: number): TeamMention[] {
  return [...text.matchAll(TEAM)].map(({ 0: whole, 1: key, 2: name, index }, at, all) => ({
    team: FIRST_TEAM.test(key ?? name ?? '') ? 'A' : 'B',
    line,
    after: text.slice(index + whole.length, all[at + 1]?.index),
  }));
}

function pointsIn({ line, after }: TeamMention, lines: readonly string[]): number | undefined {
  const [number, ...others] = after.match(NUMBER) ?? [];
  const words = plain(after).match(/\p{L}+/gu) ?? [];
  const near = plain(lines.slice(Math.max(0, line - REACH.heading), line + 1).join(' '));
  // "+2" is what one round brought, and the dash of "Team A-2" may be no minus.
  const isTotal = others.length === 0 && !number?.startsWith('+') && !/^-\d/.test(after);
  const isScore =
    SCORE.test(near) &&
    !FEWER_IS_BETTER.test(near) &&
    words.every((word) => BESIDE_A_SCORE.test(` ${word} `));
  return number !== undefined && isTotal && isScore ? Number(number) : undefined;
}

function winnerIn(line: string, mentions: readonly TeamMention[]): Standings['winner'] {
  const [words, [first, second]] = [plain(line.replace(TEAM, ' theteam ')), mentions];
  const isCount = /\d/.test(words) && (!OF_THE_WHOLE.test(words) || / w[io]ns? \d/.test(words));
  if (hasMadeUpWord(line) || isCount || OF_ONE_ROUND.test(words)) return undefined;
  if (TIE.test(words)) return TEAM_WINS.test(words) ? undefined : 'tie';
  return (second ? TEAM_BEATS : TEAM_WINS).test(words) ? first?.team : undefined;
}
