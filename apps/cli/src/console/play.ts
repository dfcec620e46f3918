import type { Transducer } from '@parlor/transducer';
import type { Console } from './console.js';
import { Failure } from './failure.js';
import type { Echo, Pause } from './input.js';
import { CONSOLE_HELP, slashReply, type SlashActions } from './slash-commands.js';

/** How a game is put before its players. A game's definition has all that is required. */
export interface Presentation<Event, View> {
  readonly rules: string;
  readonly describe: (event: Event) => string;
  /** Takes the place of `describe` on a terminal. */
  readonly draw?: (event: Event, view: () => View) => string;
  readonly pauseAfter?: (event: Event, view: () => View) => Pause;
  /** Whether to show an event. Without this, all are shown. */
  readonly isTold?: (event: Event) => boolean;
  readonly echo?: Echo;
}

/** What the loop needs from whatever keeps the game's record. */
export interface Keeping extends Pick<SlashActions, 'undo' | 'save'> {
  /** A line to show above each question, or an empty one. */
  readonly reminder?: () => string;
}

/** The loop that drives every game: show what happened, ask the question, send the answer. */
export async function play<Event, View>(
  game: Transducer<Event, View>,
  {
    rules,
    describe,
    draw = describe,
    pauseAfter,
    isTold = (): boolean => true,
    echo = 'transcript',
  }: Presentation<Event, View>,
  { input, output }: Console,
  { undo, save, reminder }: Keeping,
): Promise<void> {
  const render = output.isTerminal ? draw : describe;
  const view = (): View => game.view;
  const help = (): string => `\n${rules}\n\n${CONSOLE_HELP}\nNow: ${game.question?.help}\n`;
  const slashActions = { help, undo, save };

  async function show(events: Iterable<Event>): Promise<void> {
    // A pause comes before the next event, so that a question waits only for a firm one.
    let pause: Pause | undefined;
    for (const event of events) {
      if (!isTold(event)) continue;
      if (pause) await input.pause(pause);
      await output.print(render(event, view));
      pause = pauseAfter?.(event, view);
    }
    if (pause?.isFirm) await input.pause(pause);
  }

  await show(game.start());
  for (let question = game.question; question; question = game.question) {
    if (reminder) await output.print(reminder());
    const line = await input.ask(question, echo);
    if (line === undefined) {
      if (question.mayEnd) return;
      throw new Failure('Error: The input ended in the middle of the game.');
    }
    const slash = slashReply(line, slashActions);
    if (slash) {
      await output.print(slash.text);
      if (slash.leaves) return;
      continue;
    }
    const reply = game.send(line);
    if (reply.kind === 'refused') await output.print(`Error: ${reply.error}`);
    else await show(reply.events);
  }
}
