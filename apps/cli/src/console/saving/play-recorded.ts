import { quote, Refusal } from '@parlor/input';
import { RecordedGame, type Transducer, type VersionedGame } from '@parlor/transducer';
import type { Console } from '../console.js';
import { quotePath } from '../failure.js';
import { play, type Presentation } from '../play.js';
import { chooseSeed, seedLine } from '../seed.js';
import { Autosave, type SaveFlags } from './autosave.js';

/** A game, and how this app puts it before its players. */
export interface Playable<Options, Event, View>
  extends VersionedGame<Options, Event, View>, Presentation<Event, View> {
  /** Takes the place of `describeView` on a terminal. */
  readonly drawView?: (view: View) => string;
}

/** A `Playable` of any game, so that all of them fit in one list. */
export type AnyPlayable = Pick<Playable<unknown, unknown, unknown>, 'id' | 'parseOptions'>;

/** The flags of whatever is played. */
export interface PlayFlags extends SaveFlags {
  readonly seed?: number;
  readonly fast?: boolean;
}

/** A game under way, and its save. */
export interface CurrentGame<Options, Event, View> {
  readonly playable: Playable<Options, Event, View>;
  readonly game: RecordedGame<Options, Event, View>;
  readonly autosave: Autosave;
}

/** Makes a new game, and starts its save if the flags ask for one. */
export function startGame<Options, Event, View>(
  playable: Playable<Options, Event, View>,
  options: Options,
  flags: PlayFlags,
): CurrentGame<Options, Event, View> {
  const game = new RecordedGame(playable, options, chooseSeed(flags.seed));
  const autosave = new Autosave(game);
  autosave.startFromFlags(flags);
  return { playable, game, autosave };
}

/** Plays a game from its start, with `/undo` and `/save`. */
export async function playNew<Options, Event, View>(
  playable: Playable<Options, Event, View>,
  options: Options,
  flags: PlayFlags,
  console: Console,
): Promise<void> {
  const current = startGame(playable, options, flags);
  await console.output.print(seedLine(current.game.seed, playable.echo));
  await playOn(current, flags, console);
}

/** Plays from where the game stands. `front` is what the loop talks to, if not the game itself. */
export async function playOn<Options, Event, View>(
  current: CurrentGame<Options, Event, View>,
  { fast }: PlayFlags,
  console: Console,
  front: Transducer<Event, View> = current.game,
): Promise<void> {
  const { playable, game, autosave } = current;
  const { input, output } = console;
  const pauseAfter = input.isInteractive && !fast ? playable.pauseAfter : undefined;
  if (pauseAfter) await output.print('Enter skips a pause, and --fast skips them all.');

  // A game that was saved under earlier rules explains those.
  const { rules } = game.definition;
  await play(front, { ...playable, rules, pauseAfter, isTold: eventFilter(game) }, console, {
    undo: () => undo(current, console),
    save: (target) => autosave.startFromPrompt(target),
    // The warning itself soon scrolls off a terminal.
    reminder: () =>
      input.isInteractive && autosave.hasFailed ? '(Not being saved. Use /save FILE.)' : '',
  });
  if (input.isInteractive && autosave.path !== undefined) {
    await output.print(
      `Saved in ${quotePath(autosave.path)}, for "parlor resume" or "parlor replay".`,
    );
  }
}

function undo<Options, Event, View>(
  current: CurrentGame<Options, Event, View>,
  console: Console,
): string {
  const answer = current.game.undo()?.trim();
  if (answer === undefined) throw new Refusal('There is no answer to take back.');
  const tookBack = `Took back ${answer === '' ? 'Enter' : quote(answer)}.`;
  return [tookBack, whereItStands(current, console)].filter(Boolean).join('\n');
}

/** The game's view, as a picture on a terminal and in words elsewhere. */
export function whereItStands<Options, Event, View>(
  { playable, game }: CurrentGame<Options, Event, View>,
  { output }: Console,
): string {
  const show = (output.isTerminal && playable.drawView) || playable.describeView;
  return show(game.view);
}

/** Says of each event whether the game's options have it told. */
export function eventFilter<Options, Event, View>({
  definition,
  options,
}: RecordedGame<Options, Event, View>): (event: Event) => boolean {
  return (event) => !definition.hides?.(event, options);
}
