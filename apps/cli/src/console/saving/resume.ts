import type { Question, RecordedGame, Reply, Transducer } from '@parlor/transducer';
import type { Console } from '../console.js';
import { Autosave } from './autosave.js';
import { playOn, whereItStands, type Playable, type PlayFlags } from './play-recorded.js';
import type { SaveFile } from './save-file.js';

const GAME_IS_OVER: Question = {
  kind: 'over',
  text: 'This game is over. /undo takes back an answer, and Enter leaves.',
  help: 'Press Enter to leave. "parlor replay" prints the whole game.',
  choices: [],
  mayEnd: true,
};

/** Shows where a saved game stood, and plays on in the same file. */
export async function resume<Options, Event, View>(
  playable: Playable<Options, Event, View>,
  game: RecordedGame<Options, Event, View>,
  file: SaveFile,
  flags: PlayFlags,
  console: Console,
): Promise<void> {
  const current = { playable, game, autosave: new Autosave(game) };
  current.autosave.continueIn(file);
  const count = game.answers.length;
  await console.output.print(
    `Resuming ${playable.id} after ${count} ${count === 1 ? 'answer' : 'answers'}.`,
  );
  await console.output.print(whereItStands(current, console));

  if (game.question) await playOn(current, flags, console);
  else if (count > 0) await playOn(current, flags, console, withLastPrompt(game));
  else await console.output.print('This game is over.');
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
