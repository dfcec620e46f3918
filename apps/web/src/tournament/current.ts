import {
  describeOutcome,
  HouseRules,
  tournamentGame,
  type TournamentEvent,
  type TournamentOptions,
  type TournamentView,
} from '@parlor/tournament';
import { CurrentGame } from '../shell/game/current-game.js';
import type { Summary } from '../shell/shelf/shelf.js';
import { describeSides } from './names.js';
import { isMinor, pauseAfter } from './pace.js';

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
      isMilestone: ({ kind }) => kind === 'fight-won' || kind === 'recovered',
      summarize,
      pauseAfter,
      setUpQuestions: ['menu', ...SET_UP_QUESTIONS],
      beforeForm: ({ lineup, ...others }) => lineup && others,
    },
    {},
  );

/** The rules that the game is played under. */
export function rulesOfGame(): HouseRules {
  return new HouseRules(current.game.options.rules);
}

function summarize(view: TournamentView): Summary {
  const { lineups, losers, score, entered = [...lineups.A, ...lineups.B] } = view;
  const underWay = `Round ${losers.length + 1}, at ${score.A} to ${score.B}`;
  return {
    players: entered.length > 0 ? describeSides(entered) : 'Nobody',
    state: describeOutcome(view) ?? (view.entered ? underWay : 'Choosing the lineups'),
  };
}

/** Which screen the game is at. Only a save from a terminal stops at a set-up question. */
export function currentScreen(): 'builder' | 'question' | 'arena' | 'result' {
  const { view, pause, question } = current.scene.value;
  if (pause !== undefined) return 'arena';
  if (question && SET_UP_QUESTIONS.includes(question.kind)) return 'question';
  return view.losers.length > 0 ? 'result' : 'builder';
}
