import { scriptedDice, seededDice } from '@parlor/dice';
import { describeGame, playthrough, testFrozenSave } from '@parlor/transducer/suite';
import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { jumanjiDemo } from '../index.js';

const cards = [{ spaces: 2, riddle: 'I buzz.', danger: 'a bee', rescue: 'rope' }];
const newDemo = (dice = seededDice(1)) => jumanjiDemo.create({ cards }, () => dice);
const answer = (demo, lines) => lines.flatMap((line) => [...demo.send(line).events]);
const seats = (demo) => demo.view.players.map(({ name, color }) => `${name} ${color}`);

test('Enter takes the assignment’s names and the first free colour', () => {
  const demo = newDemo();
  answer(demo, ['', 'BLUE', '', '', '', '', 'Ada', '']);
  expect(seats(demo)).toEqual(['BoJack blue', 'Todd red', 'Mr. Peanutbutter green', 'Ada orange']);
  expect(demo.question).toBeUndefined();
});

test('no two players have the same colour', () => {
  const demo = newDemo();
  answer(demo, ['', 'red', '']);
  expect(demo.send('Red').error).toBe('BoJack has red. Choose green, blue or orange.');
  expect(demo.question.choices).toEqual(['green', 'blue', 'orange']);
});

test('steps 2 to 4f, on scripted dice', () => {
  // Ones lay out each path as waits on 1 to 5, jungles on 6 to 8 and rhinos on 9 to 15.
  const paths = Array(4 * 15).fill(1);
  const round = [6, 6, 1, 8, 3, 1, 5, 2]; // a move and a rescue die for each player
  const dice = scriptedDice([...paths, ...round, ...round, ...round]);
  const events = answer(newDemo(dice), Array(8).fill(''));
  dice.assertSpent();

  const turn = ['moved', 'card-drawn', 'rescue-rolled'];
  const kindsOfRound = ['round-started', ...turn, ...turn, ...turn, ...turn];
  expect(events.map(({ kind }) => kind)).toEqual([
    ...Array(4).fill('player-shown'),
    'deck-shown',
    ...kindsOfRound,
    ...kindsOfRound,
    ...kindsOfRound,
  ]);

  const text = events.map(jumanjiDemo.describe).join('\n');
  expect(text).toContain('Todd (green): 3 lives, on space 0\npath:\n1 : wait for 5 or 8\n');
  expect(text).toContain(`BoJack rolled 6 and moved to space 6: jungle.
  Card: Move 2 | I buzz. | Danger: a bee | Rescue: rope
  The rescue die shows rope, which matches the card's rope.

Todd rolled 1 and moved to space 1: wait for 5 or 8.
  The deck ran out, and was reshuffled.
  Card: Move 2 | I buzz. | Danger: a bee | Rescue: rope
  The rescue die shows hourglass, which does not match the card's rope.`);
  expect(text).toContain('BoJack rolled 6 and moved to space 12: rhino.');
  expect(text).toContain('BoJack rolled 6 and moved to space 18: blank.');
});

test('options from outside are checked', () => {
  expect(jumanjiDemo.parseOptions({ cards })).toEqual({ cards });
  expect(() => jumanjiDemo.parseOptions({ cards: [{ ...cards[0], spaces: '2' }] })).toThrow(
    'options.cards.0.spaces',
  );
  expect(() => jumanjiDemo.parseOptions({ cards: [{ ...cards[0], spaces: 0 }] })).toThrow(
    'Card 1: The spaces',
  );
  expect(() => jumanjiDemo.parseOptions({ cards: [] })).toThrow('1 to 50 cards');
});

const demo = { definition: jumanjiDemo, options: { cards }, answers: ['red', 'Ada'] };

describeGame('The Jumanji demo', demo);

test('the golden playthrough', async () => {
  const lines = ['', 'blue', '', 'blue', '', '', '', 'Ada', ''];
  await expect(playthrough(demo, 7, lines)).toMatchFileSnapshot('../../cases/demo-playthrough.txt');
});

testFrozenSave('jumanji-demo-1', jumanjiDemo, (file) =>
  readFileSync(new URL(`../../cases/saves/${file}`, import.meta.url)),
);
