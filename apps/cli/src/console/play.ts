import type { Transducer } from '@parlor/transducer';
import type { Console } from './console.js';
import { Failure } from './failure.js';
import type { Echo } from './input.js';

/** The loop that drives every game: show what happened, ask the question, send the answer. */
export async function play<Event>(
  game: Transducer<Event, unknown>,
  describe: (event: Event) => string,
  { input, output }: Console,
  echo: Echo = 'transcript',
): Promise<void> {
  for (const event of game.start()) await output.print(describe(event));

  for (let question = game.question; question; question = game.question) {
    const line = await input.ask(question, echo);
    if (line === undefined) {
      if (question.mayEnd) return;
      throw new Failure('Error: The input ended in the middle of the game.');
    }
    const reply = game.send(line);
    if (reply.kind === 'refused') await output.print(`Error: ${reply.error}`);
    else for (const event of reply.events) await output.print(describe(event));
  }
}
