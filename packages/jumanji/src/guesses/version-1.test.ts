import { expect, test } from 'vitest';
import { solvesInVersion1 as solves } from './version-1.js';

test.each([
  [
    'a troop of monkeys',
    ['monkey', 'MONKEYS!', 'the monkey', 'troop of monkeys', 'atroopofmonkeys'],
  ],
  ['wolves', ['wolf', 'a wolf', 'Wolves']],
  ['a wolf', ['wolves']],
  ['flying knives', ['knife']],
  ['fireflies', ['firefly', 'fire-fly', 'fire flies']],
  ['zombies', ['zombie']],
  ['a fox', ['foxes']],
  ['thirsty mosquitoes', ['mosquito', 'mosquitos']],
  ['a giant octopus', ['octopus', 'octopuses']],
  ['a piraña', ['pirana', 'PIRAN\u0303AS']],
  ['quicksand', ['quick sand']],
  ['an ant', ['ant', 'the ants']],
  ['a man-eater !', ['maneater']],
  ['大きな 虎', ['虎']],
  ['???', ['???']],
])('%s is solved by %j', (danger, guesses) => {
  expect(guesses.filter((guess) => !solves(guess, danger))).toEqual([]);
});

test.each([
  [
    'a troop of monkeys',
    ['', ' ', '?', 'a', 'the', 's', 'troop', 'monk', 'of monkeys', 'monkey tiger'],
  ],
  ['moss', ['mos']],
  ['planes', ['plan']],
  ['caves', ['café']],
  ['an ant', ['t']],
  ['???', ['', '!']],
])('%s is not solved by %j', (danger, guesses) => {
  expect(guesses.filter((guess) => solves(guess, danger))).toEqual([]);
});
