import { sendTyped, type Transducer } from '@parlor/transducer';
import type { Console } from './console.js';
import { Failure } from './failure.js';
import type { Echo, Pause } from './input.js';
import {
  describeSlashCommands,
  OVERRULING_COMMANDS,
  SLASH_COMMANDS,
  slashReply,
  type SlashActions,
} from './slash-commands.js';

/** How a game is put before its players. A game's definition has all that is required. */
export interface Presentation<Event, View> {
  readonly rules: string;
  readonly describe: (event: Event) => string;
  /** What a terminal shows in place of an event's plain `words`. */
  readonly draw?: (event: Event, words: string, view: () => View) => string;
  readonly pauseAfter?: (event: Event, view: () => View) => Pause;
  /** Whether to show an event. Without this, all are shown. */
  readonly isTold?: (event: Event) => boolean;
  readonly echo?: Echo;
  readonly newNameIn?: (line: string) => string | undefined;
}

/** What the loop needs for `/undo`, `/save`, `/allow` and `/deny`. */
export interface RecordActions<Event> extends Omit<SlashActions<Event>, 'help'> {
  /** A line to show above each question, or an empty one. */
  readonly reminder?: () => string;
}

/** The loop that drives every game: show what happened, ask the question, send the answer. */
export async function play<Event, View>(
  game: Transducer<Event, View>,
  presentation: Presentation<Event, View>,
  { input, output }: Console,
  { undo, save, overrule, reminder }: RecordActions<Event>,
): Promise<void> {
  const { rules, describe, pauseAfter, isTold, echo = 'transcript' } = presentation;
  const draw = output.isTerminal ? presentation.draw : undefined;
  const view = (): View => game.view;
  const commands = overrule ? [...SLASH_COMMANDS, ...OVERRULING_COMMANDS] : SLASH_COMMANDS;
  const help = (): string =>
    `\n${rules}\n\n${describeSlashCommands(commands)}\nNow: ${game.question?.help}\n`;
  const slashActions = { help, undo, save, overrule };

  // A script can have millions of lines, so this awaits only when there is something to wait for.
  for (let events = game.start(); ;) {
    // A pause comes before the next event, so that a question waits only for a firm one.
    let pause: Pause | undefined;
    for (const event of events) {
      if (isTold && !isTold(event)) continue;
      if (pause) await input.pause(pause);
      const words = describe(event);
      output.queue(draw ? draw(event, words, view) : words);
      if (output.isFull) await output.flush();
      pause = pauseAfter?.(event, view);
    }
    if (pause?.isFirm) await input.pause(pause);

    const { question } = game;
    if (!question) return;
    if (reminder) output.queue(reminder());
    const asked = input.ask(
      overrule ? { ...question, choices: [...question.choices, ...OVERRULING_COMMANDS] } : question,
      echo,
    );
    const line = typeof asked === 'string' ? asked : await asked;
    if (line === undefined) {
      if (question.mayEnd) return;
      throw new Failure('Error: The input ended in the middle of the game.');
    }

    const reply = slashReply(line, slashActions, commands) ?? sendTyped(game, line, presentation);
    events = ('events' in reply && reply.events) || [];
    if ('error' in reply) await output.print(`Error: ${reply.error}`);
    if ('text' in reply) await output.print(reply.text);
    if ('leaves' in reply) return;
  }
}
