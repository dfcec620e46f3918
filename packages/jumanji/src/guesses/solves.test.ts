import fc from 'fast-check';
import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { readAlso } from '../card.js';
import { answersOf, BUILT_IN_CARDS_URL, CardDeck, solves } from '../index.js';
import { solvesInVersion1 } from './version-1.js';

const { cards } = CardDeck.fromFile(readFileSync(BUILT_IN_CARDS_URL));
const [, ...examples] = readFileSync(new URL('../../cases/guesses.tsv', import.meta.url), 'utf8')
  .trim()
  .split('\n')
  .map((line) => line.split('\t'));

test.each(examples)('%s (%s), guessed as "%s": %s', (danger, also, guess, verdict) => {
  const others =
    also === 'built in' ? cards.find((card) => card.danger === danger).also : readAlso(also);
  expect(solves(guess, danger, others)).toBe(verdict === 'yes');
});

test.each([
  [
    'a tiger',
    [
      'Hmm, I think it’s a tiger!',
      'tiger, maybe',
      'Mr. Tiger',
      'one very big tiger',
      'a big man-eating tiger',
      'Well, I believe it is a tiger',
    ],
    [
      '',
      '?',
      'it is',
      'one very big old tiger',
      'lion/tiger',
      'lion - tiger',
      'lion + tiger',
      'lion-bear-wolf-eel-tiger',
      'cannot be a tiger',
      `${'um '.repeat(40)}tiger`,
      'lion,tiger',
      'lion? tiger?',
      'lion and tiger',
      'it isn’t a tiger',
      'anything but a tiger',
      'tigger',
    ],
  ],
  [
    'a bolt of lightning',
    ['bolts of lightning', 'lightening', 'big lihgtning'],
    ['lihgtening', 'bolt'],
  ],
  ['5 km', ['5km', 'km', 'about 5 km'], ['6 km', '-5 km']],
  ['102', ['102'], ['10 2', '10²']],
  ['2(x+1)', ['2(x+1)'], ['2']],
  ['henry viii', ['hnery viii'], ['henry vii']],
  ['six', ['about six'], ['twenty-six', 'five six']],
  ['a goose', ['geese'], ['moose']],
  [
    '5',
    ['5.', '"5"', 'it is 5', '５'],
    ['-5', '- 5', 'minus 5', '4 5', '4 or 5', '.5', '5%', '15'],
  ],
  ['-5', ['−5', '- 5', 'is it -5?'], ['5', '+5']],
  ['1000000', ['1,000,000'], ['1000001', '1.000000']],
  ['1/2', ['1 / 2'], ['12', '1 1/2', '2']],
  ['Apollo 13', ['apolo 13', '13'], ['apollo 11']],
  ['C++', ['c ++', 'C++!'], ['c', 'c+']],
  [
    'Jumanji',
    ['"Jumanji."', 'it’s JUMANJI!!', 'ju-man-ji'],
    ['not jumanji', 'jumanjo', 'big jumanji'],
  ],
  ['vitamin A', ['vitamin a'], ['vitamin', 'vitamin c']],
  ['it is magic', ['it is magic', 'magic'], ['it is']],
  ['a wasp or a hornet', ['wasp or hornet', 'hornets'], ['bee or wasp']],
  ['???', ['???'], ['', '!']],
])('%s', (danger, right, wrong) => {
  expect([...right, ...wrong].filter((guess) => solves(guess, danger))).toEqual(right);
});

test('a card’s answers are listed', () => {
  expect(answersOf({ danger: 'a cobra (very angry)' })).toEqual([
    'a cobra (very angry)',
    'a cobra',
    'cobra',
  ]);
  expect(answersOf({ danger: 'carbon dioxide', also: ['CO2'] })).toEqual(['carbon dioxide', 'CO2']);
});

const phraseOf = (...pieces) =>
  fc
    .array(fc.constantFrom(...pieces), { minLength: 1, maxLength: 5 })
    .map((all) => all.join('').trim());
const PIECES = [
  ' ',
  ' ',
  'a',
  'the',
  'wol',
  'f',
  'ves',
  's',
  'Ox',
  'es',
  ' or ',
  ' not ',
  'é',
  '-',
  ',',
  '&',
  '!',
];

test('apart from figures and brackets, what solved a card in version 1 still does', () => {
  const pair = fc.tuple(phraseOf(...PIECES), phraseOf(...PIECES));
  fc.assert(
    fc.property(pair, ([guess, start]) => {
      const danger = `${start} ${guess}`.trim();
      return !solvesInVersion1(`${guess}s`, danger) || solves(`${guess}s`, danger);
    }),
    { numRuns: 2000 },
  );
});

test('any danger solves itself, so that a miss can always be overruled', () => {
  const danger = phraseOf(...PIECES, '(', ')', '5', '+', '.', '虎').filter(Boolean);
  fc.assert(
    fc.property(danger, (text) => solves(text, text, [])),
    { numRuns: 2000 },
  );
});

test('each built-in card has other answers, and its last word solves it and no other', () => {
  for (const { danger, also } of cards) {
    const solved = (guess) =>
      cards.filter((card) => solves(guess, card.danger, card.also)).map((card) => card.danger);
    expect(solved(danger.split(' ').at(-1))).toEqual([danger]);
    expect(also.length).toBeGreaterThan(0);
  }
});
