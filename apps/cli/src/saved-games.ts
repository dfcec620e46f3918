import {
  findGame,
  MAX_SAVE_BYTES,
  readSave,
  RecordedGame,
  type Question,
  type Reply,
  type Transducer,
} from '@parlor/transducer';
import { statSync, type BigIntStats } from 'node:fs';
import type { Listing } from './console/commands/listing.js';
import type { Console } from './console/console.js';
import { cannotRead } from './console/failure.js';
import { loadFile } from './console/load-file.js';
import type { Output } from './console/output.js';
import { asEchoed } from './console/piped-input.js';
import { CurrentGame, type Playable, type PlayFlags } from './console/saving/current-game.js';
import { SaveFile } from './console/saving/save-file.js';
import { seedLine } from './console/seed.js';

const LF = 0x0a;

const GAME_IS_OVER: Question = {
  kind: 'over',
  text: 'This game is over. /undo takes back an answer, and Enter leaves.',
  help: 'Press Enter to leave. "parlor replay" prints the whole game.',
  choices: [],
  mayEnd: true,
};

/** `parlor resume`: shows where a saved game stood, and plays on in the same file. */
export async function resume(
  games: readonly Listing[],
  path: string,
  flags: PlayFlags,
  console: Console,
): Promise<void> {
  const { input, output } = console;
  const [current, file] = await openSave(games, path, input.isInteractive);
  const { game, playable, autosave } = current;
  autosave.continueIn(file);
  const count = game.answers.length;
  await output.print(`Resuming ${playable.id} after ${count} answer${count === 1 ? '' : 's'}.`);
  await output.print(current.whereItStands(console));

  if (game.question) await current.playOn(flags, console);
  else if (count > 0) await current.playOn(flags, console, withLastPrompt(game));
  else await output.print('This game is over.');
}

/** `parlor replay`: the answers that stand, and all that came of them, in plain text. */
export async function replay(
  games: readonly Listing[],
  path: string,
  output: Output,
): Promise<void> {
  const [{ playable, game, isTold }] = await openSave(games, path, false);
  const showsAnswers = output.isTerminal || playable.echo !== 'replies-only';
  await output.print(seedLine(game.seed, playable.echo));
  for (const { question, answer = '', events } of game.history()) {
    if (question && showsAnswers) await output.print(`${question.text} ${asEchoed(answer)}`);
    for (const event of events) if (isTold(event)) await output.print(playable.describe(event));
  }
}

/** Restores a save of whichever game it names. It writes nothing. */
async function openSave(
  games: readonly Listing[],
  path: string,
  isInteractive: boolean,
): Promise<[CurrentGame<unknown, unknown, unknown>, SaveFile]> {
  const playables = await Promise.all(games.map((game) => game.playables(isInteractive)));
  // Taken before reading, so that a write which comes in between is noticed.
  const stats = statsOf(path);
  return loadFile(path, MAX_SAVE_BYTES, (bytes, remark) => {
    const save = readSave(bytes, remark);
    // Its types need not be known, as its options, events and views only go back to itself.
    const playable = findGame(playables.flat(), save) as Playable<unknown, unknown, unknown>;
    const { intactBytes } = save;
    return [
      new CurrentGame(playable, RecordedGame.restore(playable, save)),
      new SaveFile(path, { stats, intactBytes, endsInLineBreak: bytes[intactBytes - 1] === LF }),
    ];
  });
}

function statsOf(path: string): BigIntStats {
  try {
    return statSync(path, { bigint: true });
  } catch (error) {
    throw cannotRead(path, error);
  }
}

/** Gives a finished game one more prompt, or there would be nowhere to type `/undo`. */
function withLastPrompt<Event, View>(game: Transducer<Event, View>): Transducer<Event, View> {
  let lastPrompt: Question | undefined = GAME_IS_OVER;
  return {
    start: () => [],
    send(line: string): Reply<Event> {
      lastPrompt = undefined;
      return game.question ? game.send(line) : { kind: 'unchanged', events: [] };
    },
    get question(): Question | undefined {
      return game.question ?? lastPrompt;
    },
    get view(): View {
      return game.view;
    },
  };
}
