import {
  tournamentGame,
  type TournamentEvent,
  type TournamentOptions,
  type TournamentView,
} from '@parlor/tournament';
import { CurrentGame } from '../shell/game/current-game.js';

const SET_UP_QUESTIONS: readonly string[] = ['team-size', 'type', 'name'];

/** The other events are the terminal's tables and lists, which have pictures here. */
const SHOWN: readonly TournamentEvent['kind'][] = [
  'fight-started',
  'strike',
  'fight-won',
  'recovered',
  'finished',
];

export const current: CurrentGame<TournamentOptions, TournamentEvent, TournamentView> =
  new CurrentGame(
    {
      ...tournamentGame,
      isShown: ({ kind }) => SHOWN.includes(kind),
      // Until the fights begin, the game has none of the fighters that the builder shows.
      describeView: (view) =>
        view.lineups.A.length + view.losers.length === 0
          ? 'Choose the lineups.'
          : tournamentGame.describeView(view),
      isMinor,
      pauseAfter,
      beforeForm: ({ lineup }) => lineup && {},
    },
    {},
  );

function isMinor(event: TournamentEvent): boolean {
  return event.kind === 'strike' && !event.attack.ability && !event.defense.ability;
}

function pauseAfter(event: TournamentEvent): number {
  switch (event.kind) {
    case 'strike':
      return isMinor(event) ? 650 : 1200;
    case 'fight-started':
    case 'fight-won':
    case 'recovered':
      return 1200;
    default:
      return 0;
  }
}

/** Which screen the game is at. Only a save from a terminal stops at a set-up question. */
export function currentScreen(): 'builder' | 'question' | 'arena' | 'result' {
  const { view, pause, question } = current.scene.value;
  if (pause !== undefined) return 'arena';
  if (question && SET_UP_QUESTIONS.includes(question.kind)) return 'question';
  return view.losers.length > 0 ? 'result' : 'builder';
}
