import {
  tournamentGame,
  type TournamentEvent,
  type TournamentOptions,
  type TournamentView,
} from '@parlor/tournament';
import type { Console } from '../../console/console.js';
import {
  playNew,
  startGame,
  type Playable,
  type PlayFlags,
} from '../../console/saving/current-game.js';
import { isNarrow } from '../../console/screen.js';
import { style } from '../../console/terminal/style.js';
import { drawRecovery, drawStrike, STRIKE_HEADER } from './draw-strike.js';
import { drawLineups, drawScoreboard } from './draw-teams.js';
import { loadMatchup } from './matchup.js';
import { loadRules, type RulesFlags } from './rules.js';
import { tournamentJson } from './tournament-json.js';

export interface TournamentFlags extends PlayFlags, RulesFlags {
  readonly lineup?: string;
  readonly verbose?: boolean;
  readonly json?: boolean;
}

export const PLAYABLE_TOURNAMENT: Playable<TournamentOptions, TournamentEvent, TournamentView> = {
  ...tournamentGame,
  draw: drawEvent,
};

/** Plays the menu game, or one tournament from a lineup file. */
export async function playTournament(flags: TournamentFlags, console: Console): Promise<void> {
  const { lineup, rules } =
    flags.lineup === undefined
      ? { lineup: undefined, rules: await loadRules(flags) }
      : await loadMatchup(flags.lineup, flags);
  // The files are at fault, where `startGame` would blame the flags.
  rules.checkMeetings(lineup ?? []);
  const options = { verbose: flags.verbose, lineup, rules: rules.toJSON() };
  if (!flags.json) return playNew(PLAYABLE_TOURNAMENT, options, flags, console);

  const { game, isTold } = startGame(PLAYABLE_TOURNAMENT, options, flags);
  const pieces = tournamentJson(game.seed, game.start(), isTold);
  for (const piece of pieces) await console.output.write(piece);
}

/** An event on a terminal, with lineups, strength bars and the scoreboard. */
function drawEvent(event: TournamentEvent, words: string, view: () => TournamentView): string {
  switch (event.kind) {
    case 'started':
      return `${words}\n\n${drawLineups(view())}\n`;
    case 'fight-started':
      return isNarrow() ? style.bold(words) : `${style.bold(words)}\n${STRIKE_HEADER}`;
    case 'strike':
      return isNarrow() ? words : drawStrike(event);
    case 'recovered':
      return isNarrow() ? words : drawRecovery(event);
    case 'finished':
      return `\n${drawScoreboard(view())}\n${style.bold(words)}`;
    default:
      return words;
  }
}
