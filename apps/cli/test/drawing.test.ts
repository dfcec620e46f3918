import { seededDice } from '@parlor/dice';
import { Path, Player } from '@parlor/jumanji';
import fc from 'fast-check';
import stringWidth from 'string-width';
import { expect, test } from 'vitest';
import { cell } from '../src/console/terminal/cell.js';
import { fitToScreen } from '../src/console/terminal/fit-to-screen.js';
import { completions } from '../src/console/terminal/keyboard.js';
import { drawCircle } from '../src/variants/circle/draw.js';
import { drawBoard } from '../src/variants/jumanji/draw-board.js';

const text = fc.string({
  unit: fc.constantFrom('a', ' ', '猫', '🦏', 'é'),
  maxLength: 150,
  size: 'max',
});
const widest = (screen) => Math.max(...screen.split('\n').map((line) => stringWidth(line)));

test('a cell has exactly its width', () => {
  fc.assert(
    fc.property(
      text,
      fc.integer({ min: 1, max: 30 }),
      (text, width) => stringWidth(cell(text, width)) === width,
    ),
  );
});

test('fitted text stays within the screen and loses only spaces', () => {
  fc.assert(
    fc.property(text, (text) => {
      const fitted = fitToScreen(text, 80);
      expect(widest(fitted)).toBeLessThanOrEqual(80);
      expect(fitted.replace(/\s/g, '')).toBe(text.replace(/\s/g, ''));
    }),
  );
});

test('the board fits 80 columns with the widest name and status', () => {
  const player = new Player('猫'.repeat(64), 'orange', Path.random(seededDice(1)));
  expect(
    widest(drawBoard({ players: [{ ...player.toJSON(), isBlocked: true }], current: 0 })),
  ).toBeLessThanOrEqual(80);
});

test('the table goes clockwise from whoever came first, and marks who is next', () => {
  const view = { names: ['C', 'D', 'E', 'A', 'B'], longestSeated: 3, capacity: 20 };
  const rows = drawCircle({ kind: 'added' }, '', () => view).split('\n');
  expect(rows.slice(1, 4).map((row) => row.replace(/│.*│/, '|').replaceAll(' ', ''))).toEqual([
    '|A',
    'E|B',
    'D|◀C',
  ]);
  expect(rows.at(-1)).toBe('Next: C');
});

test.each([
  ['b', ['Barbarian', 'Blue Men']],
  ['BLUE m', ['Blue Men']],
  ['/q', ['/quit']],
  ['', ['Vampire', 'Barbarian', 'Blue Men']],
  ['z', []],
])('%j completes to %j', (typed, expected) => {
  expect(completions(typed, ['Vampire', 'Barbarian', 'Blue Men', '/help', '/quit'])).toEqual(
    expected,
  );
});
