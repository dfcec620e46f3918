import type { RecordedGame } from '@parlor/transducer';
import type { Output } from '../output.js';
import { asEchoed } from '../piped-input.js';
import { seedLine } from '../seed.js';
import { eventFilter, type Playable } from './play-recorded.js';

/** Prints the answers that stand, and all that came of them, in plain text. */
export async function replay<Options, Event, View>(
  { describe, echo }: Playable<Options, Event, View>,
  game: RecordedGame<Options, Event, View>,
  output: Output,
): Promise<void> {
  const isTold = eventFilter(game);
  const showsAnswers = output.isTerminal || echo !== 'replies-only';
  await output.print(seedLine(game.seed, echo));
  for (const { question, answer = '', events } of game.history()) {
    if (question && showsAnswers) await output.print(`${question.text} ${asEchoed(answer)}`);
    for (const event of events) if (isTold(event)) await output.print(describe(event));
  }
}
