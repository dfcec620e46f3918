import fc from 'fast-check';
import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { withVersion2Answers } from '../built-in-answers.js';
import { readAlso } from '../card.js';
import { answersOf, BUILT_IN_CARDS_URL, CardDeck, solves } from '../index.js';
import { FAIR_GUESSES, VERSION_2_GUESSES } from './guess-rule.js';
import { solvesInVersion1 } from './version-1.js';

const { cards } = CardDeck.fromFile(readFileSync(BUILT_IN_CARDS_URL));
const [, ...examples] = readFileSync(new URL('../../cases/guesses.tsv', import.meta.url), 'utf8')
  .trim()
  .split('\n')
  .map((line) => line.split('\t'));

test.each(examples)(
  'in version 2, %s (%s), guessed as "%s": %s',
  (danger, also, guess, verdict) => {
    const others =
      also === 'built in'
        ? withVersion2Answers({
            ...cards.find((card) => card.danger === danger).toJSON(),
            also: undefined,
          }).also
        : readAlso(also);
    expect(VERSION_2_GUESSES.solves(guess, { danger, also: others })).toBe(verdict === 'yes');
  },
);

test.each([
  [
    'a tiger',
    [
      'Hmm, I think it’s a tiger!',
      'tiger, maybe',
      'Mr. Tiger',
      'tigger',
      'big tigre 🐯!',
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
      'timer',
      'itger',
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
  ['nitrate', ['nitarte', 'nitrat', 'nittrate'], ['nitrite', 'itrate']],
  ['South Korea', ['south koera', 'Koreaa'], ['North Korea', 'north koera']],
  ['Iraq', ['iraq'], ['Iran', 'Irqa']],
  ['Athens', ['Athnes'], ['Athena']],
  ['moths', ['mohts'], ['mouth']],
  ['eight', ['8', 'it is 8'], ['eighty', '18', '8.5']],
  ['20', ['twenty'], ['twenty-one', 'two zero']],
  ['a four-leaf clover', ['4-leaf clover', 'clover'], ['three-leaf clover']],
  ['Super Bowl XLVII', ['super bolw xlvii'], ['super bowl xlvi']],
  ['Saint Lucia', ['St. Lucia', 'st lucia'], ['Mt Lucia']],
  ['CO₂', ['CO2', 'co₂'], ['CO', 'CO₃']],
  ['O(log n)', ['o(log n)', 'O log n'], ['n', 'O', 'log n', 'O(n)', 'O(n log n)']],
  ['a tiger 🐯', ['tiger', '👍🏽 tiger'], ['🐯']],
  ['a 🐯', ['🐯'], ['a', 'a 🦁']],
  ['vitamin A', ['vitamin a'], ['vitamin', 'vitamin c']],
  ['it is magic', ['it is magic', 'magic'], ['it is']],
  ['a wasp or a hornet', ['wasp or hornet', 'hornets'], ['bee or wasp']],
  ['???', ['???'], ['', '!']],
])('%s', (danger, right, wrong) => {
  expect([...right, ...wrong].filter((guess) => solves(guess, danger))).toEqual(right);
});

test.each([
  ['"Jumanji."', true, true],
  ['it’s JU-MAN-JI!!', true, true],
  ['Jumangi', true, false],
  ['Humanji 🎉', true, false],
  ['jumangy', false, false],
  ['not jumanji', false, false],
  ['big jumanji', false, false],
])('%s is the call: %s, and in version 2: %s', (text, ...verdicts) => {
  expect([FAIR_GUESSES, VERSION_2_GUESSES].map(({ isCall }) => isCall(text))).toEqual(verdicts);
});

test('two swapped letters in a built-in danger’s last word still solve it, if that has five letters', () => {
  const misses = cards.flatMap(({ danger, also }) => {
    const word = danger.split(' ').at(-1);
    const swaps = [...word.slice(2)].map(
      (_, at) => word.slice(0, at + 1) + word[at + 2] + word[at + 1] + word.slice(at + 3),
    );
    return word.length < 5 ? [] : swaps.filter((guess) => !solves(guess, danger, also));
  });
  expect(misses).toEqual([]);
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

test.each([
  ['eihgt', 'eight', true],
  ['sixten', 'sixteen', true],
  ['Oceans Elevn', 'Ocean’s Eleven', true],
  ['eighty', 'eight', false],
  ['eight', 'eighty', false],
  ['sixty', 'sixteen', false],
  ['fiv', 'five', false],
  ['eihgt', '8', false],
])('in a number word, %s for %s is a slip: %s', (guess, danger, isSolved) => {
  expect(solves(guess, danger)).toBe(isSolved);
});

test('a number word’s letters count towards the five that allow a slip', () => {
  expect(solves('seven saes', 'seven seas')).toBe(true);
});
