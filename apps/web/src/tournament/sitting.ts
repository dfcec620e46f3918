import {
  TEAMS,
  tournamentGame,
  type LineupEntry,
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
    pauseAfter,
    formQuestions: SET_UP_QUESTIONS,
  },
  {},
);

function pauseAfter(event: TournamentEvent): number {
  switch (event.kind) {
    case 'strike':
      return (event.attack.ability ?? event.defense.ability) ? 1200 : 650;
    case 'fight-started':
    case 'fight-won':
    case 'recovered':
      return 1200;
    default:
      return 0;
  }
}

/** What one would type at the game's menu to enter these lineups. The last line starts the fights. */
export function answersFor(entries: readonly LineupEntry[]): string[] {
  const lineups = TEAMS.map((team) => entries.filter((entry) => entry.team === team));
  return [
    'Play',
    ...lineups.map(({ length }) => String(length)),
    ...lineups.flat().flatMap(({ type, name }) => [type, name]),
  ];
}

/** Who stands in the two lineups. The game has only the built-in types. */
export function entriesIn({ lineups }: TournamentView): LineupEntry[] {
  return TEAMS.flatMap((team) =>
    lineups[team].map(({ type, name }) => ({ team, type, name }) as LineupEntry),
  );
}
