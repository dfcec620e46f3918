import type { RecordedGame } from '@parlor/transducer';
import type { Output } from '../output.js';
import { asEchoed } from '../piped-input.js';
import type { Playable } from './play-recorded.js';
import { diceFor, seedLine } from '../seed.js';

/** Prints the answers that stand, and all that came of them, in plain text. */
export async function replay<Options, Event, View>(
  { create, describe, echo }: Playable<Options, Event, View>,
  { options, seed, answers }: RecordedGame<Options, Event, View>,
  output: Output,
): Promise<void> {
  const game = create(options, diceFor(seed));
  await output.print(seedLine(seed, echo));
  for (const event of game.start()) await output.print(describe(event));

  for (const answer of answers) {
    if (output.isTerminal || echo !== 'replies-only')
      await output.print(`${game.question?.text} ${asEchoed(answer)}`);
    const reply = game.send(answer);
    if (reply.kind !== 'refused')
      for (const event of reply.events) await output.print(describe(event));
  }
}
