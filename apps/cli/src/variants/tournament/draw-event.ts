import { tournamentGame, type TournamentEvent, type TournamentView } from '@parlor/tournament';
import { style } from '../../console/terminal/style.js';
import { drawLineups, drawScoreboard } from './draw-teams.js';
import { drawRecovery, drawStrike, STRIKE_HEADER } from './draw-strike.js';

/** An event on a terminal, with lineups, strength bars and the scoreboard. */
export function drawEvent(event: TournamentEvent, view: () => TournamentView): string {
  const words = tournamentGame.describe(event);
  switch (event.kind) {
    case 'started':
      return `${words}\n\n${drawLineups(view())}\n`;
    case 'fight-started':
      return `${style.bold(words)}\n${STRIKE_HEADER}`;
    case 'strike':
      return drawStrike(event);
    case 'recovered':
      return drawRecovery(event);
    case 'finished':
      return `\n${drawScoreboard(view())}\n${style.bold(words)}`;
    default:
      return words;
  }
}
