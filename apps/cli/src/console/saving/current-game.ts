import { quote, readOrThrow, Refusal, quotePath } from '@parlor/input';
import { RecordedGame, type Transducer, type VersionedGame } from '@parlor/transducer';
import type { Console } from '../console.js';
import { EXIT_CODE, Failure } from '../failure.js';
import { play, type Presentation } from '../play.js';
import { chooseSeed, seedLine } from '../seed.js';
import type { Overruling } from '../slash-commands.js';
import { Autosave, type SaveFlags } from './autosave.js';

/** A game, and how this app puts it before its players. */
export interface Playable<Options, Event, View>
  extends VersionedGame<Options, Event, View>, Presentation<Event, View> {
  /** Takes the place of `describeView` on a terminal. */
  readonly drawView?: (view: View) => string;
  /** If an event is a verdict that the table may overrule: how, and the answer to give in place of the last. */
  readonly overrulingOf?: (event: Event) => { kind: Overruling; answer: string } | undefined;
}

/** The flags of whatever is played. */
export interface PlayFlags extends SaveFlags {
  readonly seed?: number;
  readonly fast?: boolean;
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
  await current.playOn(flags, console);
}

/** Makes a new game, and starts its save if the flags ask for one. */
export function startGame<Options, Event, View>(
  playable: Playable<Options, Event, View>,
  options: Options,
  flags: PlayFlags,
): CurrentGame<Options, Event, View> {
  const game = readOrThrow(
    () => new RecordedGame(playable, options, chooseSeed(flags.seed)),
    (message) => new Failure(`Error: ${message}`, EXIT_CODE.badUsage),
  );
  const current = new CurrentGame(playable, game);
  current.autosave.startFromFlags(flags);
  return current;
}

/** A game under way, and its save. */
export class CurrentGame<Options, Event, View> {
  readonly playable: Playable<Options, Event, View>;
  readonly autosave: Autosave;

  constructor(
    playable: Playable<Options, Event, View>,
    readonly game: RecordedGame<Options, Event, View>,
  ) {
    // A game that was saved under earlier rules is explained and told in their words.
    const { definition, options } = game;
    this.playable = {
      ...playable,
      ...definition,
      rules: definition.rulesUnder?.(options) ?? definition.rules,
    };
    this.autosave = new Autosave(game);
  }

  /** Whether the game's options have an event told. */
  readonly isTold = (event: Event): boolean =>
    !this.game.definition.hides?.(event, this.game.options);

  /** The game's view, as a picture on a terminal and in words elsewhere. */
  whereItStands({ output }: Console): string {
    const { drawView, describeView } = this.playable;
    return ((output.isTerminal && drawView) || describeView)(this.game.view);
  }

  /** Plays from where the game stands. `front` is what the loop talks to, if not the game itself. */
  async playOn(
    { fast }: PlayFlags,
    console: Console,
    front: Transducer<Event, View> = this.game,
  ): Promise<void> {
    const { playable, autosave, isTold } = this;
    const { input, output } = console;
    const pauseAfter = input.isInteractive && !fast ? playable.pauseAfter : undefined;
    if (pauseAfter) await output.print('Enter skips a pause, and --fast skips them all.');

    await play(front, { ...playable, pauseAfter, isTold }, console, {
      undo: () => this.#undo(console),
      overrule:
        playable.overrulingOf && ((how): Iterable<Event> | undefined => this.#overrule(how)),
      save: (target) => autosave.startFromPrompt(target),
      // The warning itself soon scrolls off a terminal.
      reminder: () =>
        input.isInteractive && autosave.hasFailed ? '(Not being saved. Use /save FILE.)' : '',
    });
    const path = input.isInteractive && autosave.path && quotePath(autosave.path);
    if (path) await output.print(`Saved in ${path}, for "parlor resume" or "parlor replay".`);
  }

  #overrule(how: Overruling): Iterable<Event> | undefined {
    let answer: string | undefined;
    for (const { events } of this.game.history()) {
      const ways = Array.from(events, (event) => this.playable.overrulingOf?.(event));
      answer = ways.find((way) => way?.kind === how)?.answer;
    }
    if (answer === undefined) return undefined;
    this.game.undo();
    const reply = this.game.send(answer);
    if (reply.kind === 'refused') throw new Refusal(reply.error);
    return reply.events;
  }

  #undo(console: Console): string {
    const answer = this.game.undo()?.trim();
    if (answer === undefined) throw new Refusal('There is no answer to take back.');
    const tookBack = `Took back ${answer === '' ? 'Enter' : quote(answer)}.`;
    return [tookBack, this.whereItStands(console)].filter(Boolean).join('\n');
  }
}
