import { expect, test } from 'vitest';
import { recapOf } from './recap.js';

const players = ['Ann', 'Bo', 'Cy'].map((name, seat) => ({ name, seat, isBot: seat > 0 }));
const [ann, bo, cy] = players;
const by = (who, kind, rest) => ({ kind, who, ...rest });
const turnOf = (who, roll, ...rest) => [
  by(who, 'turn-started', { position: 0 }),
  by(who, 'moved', { roll, position: roll }),
  ...rest,
];
const JUNGLE = turnOf(
  bo,
  4,
  by(bo, 'riddle-answered', { isSolved: false, card: { danger: 'a tiger' } }),
  by(bo, 'saved', { position: 6 }),
  by(ann, 'hurt', { position: 1, lives: 2 }),
);
const RHINO = turnOf(cy, 2, by(cy, 'rhino-sent', { target: ann }));

test('each bot since the last person has a line', () => {
  const events = [
    ...turnOf(cy, 1),
    ...turnOf(ann, 3),
    ...JUNGLE,
    ...RHINO,
    by(ann, 'turn-started'),
  ];
  expect(recapOf(events, { players })).toEqual([
    'Bo rolled 4, missed a tiger and was saved: space\u00a06. It cost Ann a life.',
    'Cy rolled 2 and blocked Ann: space\u00a02.',
  ]);
  expect(recapOf([...events, by(ann, 'moved', { roll: 1 })], { players })).toEqual([]);
});

test('with no person left, it is each bot’s last turn', () => {
  const won = turnOf(bo, 5, { kind: 'finished', winner: bo });
  expect(recapOf([...JUNGLE, ...RHINO, ...won], { players })).toEqual([
    'Cy rolled 2 and blocked Ann: space\u00a02.',
    'Bo rolled 5 and won: space\u00a05.',
  ]);
});
