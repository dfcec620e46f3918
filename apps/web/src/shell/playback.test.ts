import { Refusal } from '@parlor/delimited';
import { tournamentGame } from '@parlor/tournament';
import { expect, test } from 'vitest';
import { Playback } from './playback.js';

const playable = {
  ...tournamentGame,
  pauseAfter: ({ kind }) => (kind === 'strike' ? 5 : 0),
  formQuestions: ['team-size', 'type', 'name'],
};
const ANSWERS = ['Play', '1', '1', 'Barbarian', 'Ann', 'Vampire', 'Bob'];
const playback = (answers = ANSWERS) => new Playback(playable, { options: {}, seed: 7, answers });

test('a step stops at each pause, with the view of that moment and no question', () => {
  const shown = playback();
  let steps = 0;
  for (shown.step(); shown.scene.pause !== undefined; shown.step(), steps++) {
    const { events, view, question } = shown.scene;
    const { defender, condition } = events.at(-1);
    expect([view.lineups[defender.team][0].condition, question]).toEqual([condition, undefined]);
  }

  expect(shown.scene.events).toEqual(
    Array.from(shown.game.history(), ({ events }) => [...events]).flat(),
  );
  expect(steps).toBe(shown.scene.events.filter(({ kind }) => kind === 'strike').length);
  expect(shown.scene.question.kind).toBe('show-pile');
});

test('a record and a moment give the same scene again', () => {
  const [shown, reloaded] = [playback(), playback()];
  shown.step();
  shown.step();
  reloaded.playTo(shown.scene.moment);
  expect(reloaded.scene).toEqual(shown.scene);
});

test.each([
  ['a whole form', ANSWERS, []],
  ['one answer after it', [...ANSWERS, 'y'], ANSWERS],
  ['one answer of a form that is asked step by step', ANSWERS.slice(0, 4), ANSWERS.slice(0, 3)],
])('undo takes back %s', (_what, answers, left) => {
  const shown = playback(answers);
  shown.playTo(Infinity);
  expect(shown.undone.answers).toEqual(left);
});

test('a record with an answer that is no move is refused', () => {
  expect(() => playback(['Play', '0'])).toThrow(Refusal);
});
