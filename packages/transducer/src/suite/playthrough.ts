import { playMoves, type GameUnderTest } from './random-play.js';

/** The transcript of a whole game, to compare with a golden file. Throws unless the game ends. */
export function playthrough<Options, Event, View>(
  game: GameUnderTest<Options, Event, View>,
  seed: number,
  lines: readonly string[],
): string {
  const { opening, steps } = playMoves(game, seed, lines);
  const unanswered = steps.at(-1)?.after.question;
  if (unanswered) throw new Error(`The lines ran out at: ${unanswered.text}`);

  const exchanges = steps.flatMap(({ before, line, text }) => [
    `${before.question?.text ?? ''} ${line}`.trimEnd(),
    text,
  ]);
  return `${[opening, ...exchanges].filter(Boolean).join('\n')}\n`;
}
