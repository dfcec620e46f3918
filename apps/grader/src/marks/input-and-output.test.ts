import { expect, test } from 'vitest';
import { folderOf } from '../../test/files.js';
import { readProject } from '../build/read-project.js';
import { notesOnInputAndOutput } from './input-and-output.js';

test.each([
  ['a.cpp', 'class Game {\n void f() { cout << 1; }\n};\nint main() { cin >> x; }', 'a.cpp:2'],
  [
    'a.cpp',
    'string Game::play(string line) const\n{\n  printf("x");\n}\nvoid talk() { cout << 1; }',
    'a.cpp:3',
  ],
  [
    'a.cpp',
    'class Game;\nint main() {\n  if (Game::isOver()) { cout << 1; } // cout\n}',
    undefined,
  ],
  [
    'a.cpp',
    'class Game : public Base {\n string f() { return "cout"; }\n};\nint main() { cin >> x; }',
    undefined,
  ],
  ['Game.java', 'class Game {\n void f() { System.out.println(); }\n}', 'Game.java:2'],
  [
    'Game.java',
    'class Game {\n public static void main(String[] a) throws Exception { System.out.println(); }\n}',
    undefined,
  ],
  ['a.py', 'class Game:\n    def f(self):\n\n        print(1)\nprint(2)', 'a.py:4'],
  ['a.js', 'class Game {\n  f() { console.log(1); }\n}\nconsole.log(2);', 'a.js:2'],
])('in %s, %j has input or output in Game at %s', (path, text, place) => {
  const notes = notesOnInputAndOutput('Game', readProject(folderOf({ [path]: text }), [path]));
  expect(notes.map((note) => note.split(': ')[0])).toEqual(place ? [place] : []);
});
