// Lineups pass from the draft to the game when the fights begin, and back when the player returns.
import {
  TEAMS,
  tournamentGame,
  type LineupEntry,
  type TournamentEvent,
  type TournamentView,
} from '@parlor/tournament';
import { RecordedGame } from '@parlor/transducer';
import type { Notice } from '../shell/notice.js';
import type { Field } from '../shell/playback.js';
import { draft } from './draft.js';
import { sitting } from './sitting.js';

export function fight(): void {
  if (sitting.submit(fieldsFor(draft.entries.value))) draft.settle();
}

/** Goes back to the builder, with the lineups that last fought. */
export function backToBuilder(seed?: number): Notice {
  takeLineupsBack();
  return sitting.begin({}, seed);
}

/** Makes the game's lineups the draft, as a game from a save has never been through the builder. */
export function takeLineupsBack(): void {
  const lines = fieldsFor(draft.entries.value).map(({ line }) => line);
  // The draft that began the game is better kept: its empty names stay empty.
  if (lines.join('\n') === sitting.game.answers.join('\n')) return;
  const start = latestStart();
  if (start) draft.change(entriesIn(start));
}

/** What one would type at the game's menu to enter these lineups. The last line starts the fights. */
function fieldsFor(entries: readonly LineupEntry[]): Field[] {
  const lineupOf = (team: string): LineupEntry[] => entries.filter((entry) => entry.team === team);
  const sizes = TEAMS.map((team) => ({
    label: `Team ${team}`,
    line: String(lineupOf(team).length),
  }));
  const fighters = TEAMS.flatMap((team) =>
    lineupOf(team).flatMap(({ type, name }, at) =>
      [type, name].map((line) => ({ label: `Team ${team}, fighter ${at + 1}`, line })),
    ),
  );
  return [{ label: 'The menu', line: 'Play' }, ...sizes, ...fighters];
}

/** Who stands in the two lineups. The game has only the built-in types. */
function entriesIn({ lineups }: TournamentView): LineupEntry[] {
  return TEAMS.flatMap((team) =>
    lineups[team].map(({ type, name }) => ({ team, type, name }) as LineupEntry),
  );
}

/** The view as the game's latest tournament began, found by playing a copy. */
function latestStart(): TournamentView | undefined {
  const { options, seed, answers } = sitting.game;
  const copy = new RecordedGame(tournamentGame, options, seed);
  let start: TournamentView | undefined;
  const watch = (events: Iterable<TournamentEvent>): void => {
    for (const { kind } of events) if (kind === 'started') start = copy.view;
  };
  watch(copy.start());
  for (const answer of answers) {
    const reply = copy.send(answer);
    if (reply.kind !== 'refused') watch(reply.events);
  }
  return start;
}
