import { MAX_SEED } from '@parlor/dice';
import { escapeUnsafe } from '@parlor/input';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { anyMoves, playMoves, type GameUnderTest, type Play, type Step } from './random-play.js';
import { checkSaving, checkUndoing } from './saving-promises.js';

/** Plays the same game afresh, from the same seed. */
type Replay = (steps: readonly Step[]) => Play;

export const PROMISES = {
  'the same seed and lines give the same text'(play: Play, replay: Replay): void {
    expect(replay(play.steps)).toEqual(play);
  },
  'no line throws, or gets unsafe text back'({ steps }: Play): void {
    const lines = steps.flatMap(({ text, after }) =>
      `${text}\n${after.question?.text ?? ''}`.split('\n'),
    );
    expect(lines.filter((line) => escapeUnsafe(line) !== line)).toEqual([]);
    expect(steps.filter(({ kind, text }) => kind === 'refused' && text.includes('\n'))).toEqual([]);
  },
  'a refused line changes nothing and uses no dice'({ steps }: Play, replay: Replay): void {
    for (const { kind, before, after } of steps)
      if (kind !== 'accepted') expect(after).toEqual(before);
    // The view need not show all of the state, but the rest of the game would give it away.
    const accepted = steps.filter(({ kind }) => kind === 'accepted');
    expect(replay(accepted).steps).toEqual(accepted);
  },
  'a finished game stays finished'({ steps }: Play): void {
    for (const { kind, before, after } of steps) {
      if (!before.question) expect([kind, after]).toEqual(['refused', before]);
    }
  },
} as const;

/** Holds a game to one promise through random play. Throws with the shortest play that breaks it. */
export function checkPromise<Options, Event, View>(
  game: GameUnderTest<Options, Event, View>,
  promise: (play: Play, replay: Replay) => void,
): void {
  let hasPlayedPastTheEnd = false;
  const holds = fc.property(fc.nat(MAX_SEED), anyMoves, (seed, moves) => {
    const play = playMoves(game, seed, moves);
    const linesOf = (steps: readonly Step[]): string[] => steps.map(({ line }) => line);
    promise(play, (steps) => playMoves(game, seed, linesOf(steps)));
    hasPlayedPastTheEnd ||= play.steps.some(({ before }) => !before.question);
  });
  fc.assert(holds, { seed: fc.readConfigureGlobal().seed ?? 1, numRuns: 25 });
  expect(hasPlayedPastTheEnd, 'random play reaches the end (if not, give more answers)').toBe(true);
}

/** Adds the promises that every game keeps to a vitest file. */
export function describeGame<Options, Event, View>(
  name: string,
  game: GameUnderTest<Options, Event, View>,
): void {
  describe(`${name}, in random play`, () => {
    for (const [words, promise] of Object.entries(PROMISES))
      test(words, () => checkPromise(game, promise));
    test('saving and reloading at every step changes nothing', () =>
      checkPromise(game, (play) => checkSaving(game, play)));
    test('an answer that is undone and given again does the same', () =>
      checkPromise(game, (play) => checkUndoing(game, play)));
  });
}
