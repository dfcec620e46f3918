import { TEAMS, type Team, type TournamentView } from '@parlor/tournament';
import { isNarrow, screenWidth } from '../../console/screen.js';
import { cell } from '../../console/terminal/cell.js';
import { style } from '../../console/terminal/style.js';

export const TEAM_PAINT: Readonly<Record<Team, (text: string) => string>> = {
  A: style.cyan,
  B: style.magenta,
};

const MOST_SHOWN = 10;
const COLUMN_WIDTH = 38;
const HEADINGS: readonly string[] = ['Won', 'Lost', 'Standing', 'Score'];

/** The two lineups, front first, and side by side if there is room. */
export function drawLineups({ lineups }: TournamentView): string {
  const columns = TEAMS.map((team) => {
    const lineup = lineups[team];
    const shown = lineup
      .slice(0, MOST_SHOWN)
      .map(({ type, name }, at) => `${String(at + 1).padStart(2)}. ${cell(type, 12)} ${name}`);
    const more = lineup.length > MOST_SHOWN ? [`    and ${lineup.length - MOST_SHOWN} more`] : [];
    return [`    Team ${team}`, ...shown, ...more];
  });
  if (isNarrow())
    return TEAMS.flatMap((team, at) =>
      (columns[at] ?? []).map((line) => TEAM_PAINT[team](line)),
    ).join('\n');
  const height = Math.max(...columns.map(({ length }) => length));
  return Array.from({ length: height }, (_, row) =>
    TEAMS.map((team, at) => TEAM_PAINT[team](cell(columns[at]?.[row] ?? '', COLUMN_WIDTH)))
      .join('  ')
      .trimEnd(),
  ).join('\n');
}

/** Each team's fights won and lost, fighters left and score, in a box. */
export function drawScoreboard({ lineups, losers, score }: TournamentView): string {
  const figuresOf = (team: Team): number[] => {
    const lost = losers.filter((loser) => loser.team === team).length;
    return [losers.length - lost, lost, lineups[team].length, score[team]];
  };
  const nameOf = (team: Team): string => TEAM_PAINT[team](`Team ${team}`);
  const edge = '─'.repeat(48);
  if (screenWidth() < edge.length + 2) {
    const inWords = (team: Team): string =>
      figuresOf(team)
        .map((figure, at) => `${HEADINGS[at]?.toLowerCase()} ${figure}`)
        .join(', ');
    return TEAMS.map((team) => `${nameOf(team)}: ${inWords(team)}`).join('\n');
  }
  const row = (label: string, values: readonly (string | number)[]): string =>
    `│ ${label.padEnd(6)}${values.map((value) => String(value).padStart(10)).join('')} │`;
  const teamRows = TEAMS.map((team) => row(nameOf(team), figuresOf(team)));
  return [`╭${edge}╮`, row('', HEADINGS), ...teamRows, `╰${edge}╯`].join('\n');
}
