import { expect, test } from 'vitest';
import { folderOf } from '../../test/files.js';
import { notesOn } from '../marks/expectations.js';
import { likeliestMains } from './mains.js';
import { readProject } from './read-project.js';

const projectOf = (files) => readProject(folderOf(files), Object.keys(files));
const MAIN = 'int main() {}';

test.each([
  [{ 'a.cpp': MAIN, 'b.cpp': `// ${MAIN}`, 'build.sh': '#!/bin/sh' }, ['a.cpp']],
  [{ 'game.cpp': MAIN, 'QueueTest.cpp': MAIN, 'old/game.cpp': MAIN }, ['game.cpp']],
  [{ 'test/game.cpp': MAIN, 'test/scratch/game.cpp': MAIN }, ['test/game.cpp']],
  [{ 'array/main.cpp': MAIN, 'linked/ring.cpp': MAIN }, ['array/main.cpp', 'linked/ring.cpp']],
  [
    { 'game.py': 'import ring', 'ring.py': 'x = input()', 'test_game.py': 'import game' },
    ['game.py'],
  ],
  [{ 'game.py': 'x = input()', 'plot.py': 'x = 1' }, ['game.py']],
  [{ 'a.js': "require('./lib')", 'lib/index.js': 'x = 1', 'eslint.config.js': 'x = 1' }, ['a.js']],
  [{ 'App.java': 'class App { void main() {} }', 'plot.py': 'x = input()' }, ['App.java']],
  [{ 'pack.py': 'x = 1', 'src/ring.py': 'x = input()' }, ['src/ring.py']],
  [{ 'src/lib/dice.ts': 'x = 1', 'src/main.ts': 'x = 1' }, ['src/main.ts']],
  [{ 'tester.cpp': MAIN, 'plot.py': 'x = 1' }, ['tester.cpp']],
  [{ 'game.py': 'import ui', 'ui.py': 'input()', 'tools/ask.py': 'input()' }, ['game.py']],
  [{ 'a.js': 'x = `require("./b")`; Array.from("./b")', 'b.js': 'process.stdin' }, ['b.js']],
])('%j starts at %j', (files, mains) => {
  expect(likeliestMains(projectOf(files)).map(({ path }) => path)).toEqual(mains);
});

test.each([
  [{ 'work/a.c': '', 'plan.xlsx': '', 'notes.log': '' }, 'work'],
  [{ 'work/src/a.c': '', 'work/Makefile': '' }, 'work'],
  [{ 'work/src/a.js': '', 'work/package.json': '' }, 'work'],
  [{ 'work/a.go': '', 'essay.pdf': '' }, 'work'],
])('the top of %j is %s', (files, root) => expect(projectOf(files).root).toBe(root));

const EXPECTED = {
  classes: ['cardDeck'],
  files: ['makefile', '.pdf'],
  forbidden: ['std::queue', 'java.util.Stack', 'collections.deque'],
};

test('a note says what is missing, and where something forbidden is', () => {
  const files = { 'a/team.hpp': '// std::queue\nstd::queue<int> a;\nqueue<Fighter*> b;' };
  expect(notesOn(projectOf(files), EXPECTED)).toEqual([
    'team.hpp:2, team.hpp:3: It uses std::queue, which the assignment forbids.',
    'No class is named cardDeck.',
    'No makefile was handed in.',
    'No .pdf file was handed in.',
  ]);
});

test.each([
  ['A.java', 'import java.util.*;\nclass CardDeck { Stack<Card> cards; }', 'A.java:2'],
  ['a.py', 'from collections import deque\nclass card_deck: cards = deque()', 'a.py:2'],
])('%s is seen to use a library’s container', (path, code, place) => {
  const notes = notesOn(projectOf({ [path]: code, 'Essay.PDF': '' }), EXPECTED);
  expect(notes).toEqual([expect.stringContaining(`${place}: It uses`)]);
});

test('a student’s own queue, and one in a string, get no note', () => {
  const code = 'class CardDeck {}; class queue {}; queue<int> a; auto b = "std::queue";';
  expect(notesOn(projectOf({ 'a.cpp': code, Makefile: '', 'a.pdf': '' }), EXPECTED)).toEqual([]);
});
