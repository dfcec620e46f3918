import {
  tournamentGame,
  type TournamentEvent,
  type TournamentOptions,
  type TournamentView,
} from '@parlor/tournament';
import { Sitting } from '../shell/sitting.js';

export const SET_UP_QUESTIONS: readonly string[] = ['team-size', 'type', 'name'];

/** The other events are the terminal's tables and lists, which have pictures here. */
const TOLD: readonly TournamentEvent['kind'][] = [
  'fight-started',
  'strike',
  'fight-won',
  'recovered',
  'finished',
];

export const sitting: Sitting<TournamentOptions, TournamentEvent, TournamentView> = new Sitting(
  {
    ...tournamentGame,
    describe: (event) => (TOLD.includes(event.kind) ? tournamentGame.describe(event) : ''),
    // Until the fights begin, the game has none of the fighters that the builder shows.
    describeView: (view) =>
      view.lineups.A.length + view.losers.length === 0
        ? 'Choose the lineups.'
        : tournamentGame.describeView(view),
    isMinor,
    pauseAfter,
    formQuestions: SET_UP_QUESTIONS,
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
