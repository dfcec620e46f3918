import { QueueModel } from '@parlor/circle-contract/suite';
import { RecordedGame } from '@parlor/transducer';
import { describeGame, playthrough, testFrozenSave } from '@parlor/transducer/suite';
import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { defineCircleGame } from './index.js';

const twenty = Array.from({ length: 20 }, (_, at) => `ADD P${at}`);

const circle = {
  definition: defineCircleGame((capacity) => new QueueModel(capacity)),
  options: {},
  answers: [...twenty, ...twenty],
};

describeGame('Circle', circle);

test('the golden playthrough', async () => {
  const lines = [
    'HELP',
    'PLAY',
    'ADD Joe',
    'add Sally',
    'PLAY',
    'ADD Jim',
    'LIST',
    'REMOVE joe',
    'REMOVE Joe',
    'PLAYROUND',
    'QUIT',
  ];
  await expect(playthrough(circle, 0, lines)).toMatchFileSnapshot('../cases/playthrough.txt');
});

test('the definition makes a table of 20, and takes no options', () => {
  const { create, parseOptions } = defineCircleGame((capacity) => new QueueModel(capacity));
  expect(create(parseOptions({})).view).toEqual({ names: [], longestSeated: 0, capacity: 20 });
  expect(() => parseOptions({ list: 'array' })).toThrow('options.list');
});

testFrozenSave('circle-1', circle.definition, (file) =>
  readFileSync(new URL(`../cases/saves/${file}`, import.meta.url)),
);

test('undo after QUIT takes back only the QUIT, and no save hears of either', () => {
  const game = new RecordedGame(circle.definition, {}, 0);
  const saved = [];
  game.onSaveLine = (line) => saved.push(line);
  for (const line of ['ADD A', 'QUIT']) game.send(line);
  expect([game.undo(), game.view.names, saved]).toEqual(['QUIT', ['A'], ['{"answer":"ADD A"}\n']]);
});
