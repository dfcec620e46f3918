import { expect, test } from 'vitest';
import { partViewOf } from '../../grader/src/review/places.js';
import { GUIDES } from '../src/variants/tournament/guides.js';

test.each([
  'void Character::heal() {',
  'def recover(self):',
  'int regenHealth = rand() % 10;',
  'winner->strength += 2;',
])('the recovery is found at %s', (line) => {
  const sources = [{ path: 'a.cpp', code: `int health;\n${line}` }];
  const { places } = partViewOf('recovery', { guides: GUIDES }, [], sources);
  expect(places).toEqual([{ file: 'a.cpp', line: 2 }]);
});
