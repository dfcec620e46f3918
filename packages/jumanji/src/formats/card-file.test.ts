import { readdirSync, readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { BUILT_IN_CARDS_URL, CardDeck, writeCardFile } from '../index.js';

const casePath = (name) => new URL(`../../cases/${name}`, import.meta.url);
const read = (text) => CardDeck.fromFile(Buffer.from(text)).toJSON().cards;

test.each(readdirSync(casePath('same')))('%s reads as the clean deck does', (name) => {
  const expected = JSON.parse(readFileSync(casePath('expected.json'), 'utf8'));
  expect(CardDeck.fromFile(readFileSync(casePath(`same/${name}`))).toJSON()).toEqual(expected);
});

test.each([
  ['line-1-letter-for-number.dat', /^line 1: The spaces .* not "e"\.$/],
  ['line-2-three-fields.dat', /^line 2: Found 3 fields, with no rescue\..*$/],
  ['line-2-zero-spaces.dat', /^line 2: The spaces .* not "0"\.$/],
  ['line-3-unknown-rescue.dat', /^line 3: The rescue .* not "ladder"\.$/],
  ['line-2-not-utf-8.txt', /^line 2: .*Save the file as UTF-8/],
])('%s is refused', (name, message) => {
  expect(() => read(readFileSync(casePath(`refused/${name}`)))).toThrow(message);
});

test.each(['note.csv', 'id-column.csv'])('the end row of %s ends it', (name) => {
  expect(read(readFileSync(casePath(`end-row/${name}`)))).toHaveLength(1);
});

test('a deck whose -1 was sorted to the top is told to move it', () => {
  expect(() => read(readFileSync(casePath('end-row/sorted.csv')))).toThrow(
    /^line 2: .*Move the -1 to the end\.$/,
  );
  expect(() => read('-1\n1,r,d,axe')).toThrow(/^line 1: .*Move the -1 to the end\.$/);
});

test('other spellings of rescues and columns are understood', () => {
  const cards = read('Answer,Rescue,Spaces,Riddle\nd,Sabre,1,r\nd,racket,1,r\nd,OpenDoor,1,r');
  expect(cards.map(({ rescue }) => rescue)).toEqual(['saber', 'racquet', 'open door']);
  expect(cards[0]).toMatchObject({ danger: 'd', riddle: 'r' });
});

test.each([
  '3',
  '3 I buzz a bee axe',
  '3/I buzz/a bee/axe',
  'e I buzz a bee open door',
  '3,I buzz,a bee,axe',
])('the first row %j is a faulty card, not a title', (row) => {
  expect(() => read(`${row}\n1\tr\td\taxe\n2\tr\td\taxe\n-1`)).toThrow(/^line 1: /);
});

test.each(['Our deck', '50 jungle cards', '2026 deck of the Smith family', 'Riddles, by Sam'])(
  '%j is a title',
  (row) => {
    expect(read(`${row}\n1\tr\td\taxe\n-1`)).toHaveLength(1);
  },
);

test.each([
  ['', undefined],
  [' | ', undefined],
  ['None', []],
  ['none|', ['none']],
  ['=a | b c|', ['=a', 'b c']],
])('the also %j is read, and written back', (cell, also) => {
  const cards = read(`1,r,d,axe,${cell}\n-1`);
  expect(cards[0].also).toEqual(also);
  expect(read(writeCardFile(cards))).toEqual(cards);
});

test('a 21st other answer is refused, and a comma in a riddle is not taken for a fifth column', () => {
  expect(() => read(`1,r,d,axe,${'x|'.repeat(21)}`)).toThrow('20 other answers, not 21');
  expect(() => read('1,I buzz, loudly,a bee,axe')).toThrow(
    'put quotes round text that holds the separator',
  );
});

test('the 51st card is refused', () => {
  expect(read('1\tr\td\taxe\n'.repeat(50))).toHaveLength(50);
  expect(() => read('1\tr\td\taxe\n'.repeat(51))).toThrow(/^line 51: .*at most 50 cards/);
});

describe('the built-in deck', () => {
  const remarks = [];
  const { cards } = CardDeck.fromFile(readFileSync(BUILT_IN_CARDS_URL), (remark) =>
    remarks.push(remark),
  );
  const tally = (field) =>
    cards.reduce(
      (counts, card) => ({ ...counts, [card[field]]: (counts[card[field]] ?? 0) + 1 }),
      {},
    );

  test('is a clean file of 50 different dangers', () => {
    expect(remarks).toEqual([]);
    expect(new Set(cards.map(({ danger }) => danger.split(' ').at(-1))).size).toBe(50);
  });

  test('spreads spaces and rescues evenly', () => {
    expect(tally('spaces')).toEqual({ 1: 10, 2: 10, 3: 10, 4: 10, 5: 10 });
    expect(tally('rescue')).toEqual({
      axe: 7,
      die: 8,
      'open door': 7,
      racquet: 7,
      raft: 7,
      rope: 7,
      saber: 7,
    });
  });

  test('gives no answer away in its riddle', () => {
    expect(
      cards.filter(({ riddle, danger }) => riddle.toLowerCase().includes(danger.split(' ').at(-1))),
    ).toEqual([]);
  });
});
