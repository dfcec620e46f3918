import { Refusal } from '@parlor/input';
import { tournamentGame } from '@parlor/tournament';
import { readSave, RecordedGame } from '@parlor/transducer';
import { expect, test } from 'vitest';
import { Playback } from './playback.js';

const playable = {
  ...tournamentGame,
  pauseAfter: ({ kind }) => (kind === 'strike' ? 5 : 0),
  beforeForm: ({ lineup }) => lineup && {},
};
const ANSWERS = ['Play', '1', '1', 'Barbarian', 'Ann', 'Vampire', 'Bob'];
const playback = (answers = ANSWERS, options = {}) =>
  new Playback(playable, { definition: playable, options, seed: 7, answers });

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

test('undo takes back one answer, or with none left a whole form, and keeps the dice', () => {
  expect(playback([...ANSWERS, 'y']).without(1).game.answers).toEqual(ANSWERS);
  const lineup = ['A', 'B'].map((team) => ({ team, type: 'Medusa', name: 'M' }));
  const fromForm = playback([], { lineup });
  const undone = fromForm.without(1);
  expect([fromForm.scene.isUntouched, undone.scene.isUntouched, undone.game.seed]).toEqual([
    false,
    true,
    7,
  ]);
});

test('a set-up that was typed is undone as one move, as its form would be', () => {
  const withForm = { ...playable, setUpQuestions: ['menu', 'team-size', 'type', 'name'] };
  const answers = [...ANSWERS, 'y', 'Play', '1'];
  const typed = new Playback(withForm, { definition: playable, options: {}, seed: 7, answers });
  expect([1, 2, 3].map((count) => typed.without(count).game.answers.length)).toEqual([8, 7, 0]);
});

test('a save keeps its rules version, also through an undo', () => {
  const create = () => expect.fail('The save was played by the new rules.');
  const newer = { ...playable, rulesVersion: 2, create, earlierVersions: [tournamentGame] };
  const save = readSave(Buffer.from(playback().game.toSave()), () => {});
  const shown = new Playback(newer, RecordedGame.restore(newer, save));
  expect(shown.without(1).game.toSave()).toBe(playback(ANSWERS.slice(0, -1)).game.toSave());
});

test('an invisible name is refused when it is typed, and not in a record', () => {
  const beforeName = ANSWERS.slice(0, 4);
  expect(() => playback(beforeName).send('\u200b')).toThrow('invisible');
  expect(playback([...beforeName, '\u200b']).game.answers).toHaveLength(5);
});

test('a record with an answer that is no move is refused', () => {
  expect(() => playback(['Play', '0'])).toThrow(Refusal);
});
