import { Refusal } from '@parlor/delimited';
import {
  MAX_LINEUP_FILE_BYTES,
  readLineupFile,
  TEAMS,
  tournamentGame,
  type TournamentEvent,
  type TournamentView,
} from '@parlor/tournament';
import { RecordedGame } from '@parlor/transducer';
import { announce } from '../shell/announcer.js';
import { download, loadFile } from '../shell/files.js';
import { showNotice, type Notice } from '../shell/notice.js';
import { Playback } from '../shell/playback.js';
import { draft } from './draft.js';
import { answersFor, entriesIn, SET_UP_QUESTIONS, sitting } from './sitting.js';

/** Which screen the game is at. Only a save from a terminal stops at a set-up question. */
export function currentScreen(): 'builder' | 'question' | 'arena' | 'result' {
  const { view, pause, question } = sitting.scene.value;
  if (pause !== undefined) return 'arena';
  if (question && SET_UP_QUESTIONS.includes(question.kind)) return 'question';
  return view.losers.length > 0 ? 'result' : 'builder';
}

export function fight(): void {
  sitting.play({ options: {}, seed: sitting.game.seed, answers: answersFor(draft.entries.value) });
}

/** What Undo would do now, if anything. */
export function nextUndo(): (() => void) | undefined {
  if (currentScreen() === 'builder' && draft.canUndo) {
    return () => {
      draft.undo();
      announce(['Undone.']);
    };
  }
  // A game from `--lineup` has no answers. Before it come its lineups, with the same dice.
  if (sitting.game.options.lineup) return () => startAgain(sitting.game.seed);
  if (!sitting.canUndo) return undefined;
  return () => {
    takeLineupsIntoDraft();
    sitting.undo();
  };
}

/** Goes back to the builder, with the lineups that last fought. */
export function startAgain(seed?: number): Notice {
  takeLineupsIntoDraft();
  return sitting.begin({}, seed);
}

/** A save holds only answers, and the last would start the fights, so it is left to be asked. */
export function saveDraft(): void {
  const answers = answersFor(draft.entries.value).slice(0, -1);
  try {
    const { game } = new Playback(tournamentGame, {
      options: {},
      seed: sitting.game.seed,
      answers,
    });
    download(`${tournamentGame.id}.jsonl`, game.toSave());
    showNotice({
      lines: ['Saved. The game will ask for the last fighter’s name, and then begin.'],
    });
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    showNotice({
      isError: true,
      lines: [`Error: These lineups cannot be saved. ${error.message}`],
    });
  }
}

export function loadLineups(file: File): Promise<void> {
  return loadFile(file, MAX_LINEUP_FILE_BYTES, (bytes, remark) => {
    const entries = readLineupFile(bytes, remark);
    const putAside = currentScreen() === 'builder' ? undefined : sitting.begin({});
    draft.change(entries);
    const [onA, onB] = TEAMS.map((team) => entries.filter((entry) => entry.team === team).length);
    return { ...putAside, lines: [`Loaded ${file.name}: ${onA} against ${onB}.`] };
  });
}

/** Unless they came from the draft, where a name that the game gave should stay empty. */
function takeLineupsIntoDraft(): void {
  if (JSON.stringify(sitting.game.answers) === JSON.stringify(answersFor(draft.entries.value)))
    return;
  const start = latestStart();
  if (start) draft.change(entriesIn(start));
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
