import { readFileSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import {
  example,
  folderOf,
  grade,
  has,
  newFolder,
  parlorGrade,
  RIGHT,
  testProgram,
} from './helpers/grading.js';
import { inRepo, PARLOR, run } from './helpers/run.js';
import { needsLinux } from './helpers/systems.js';

const isLinux = needsLinux('building', 'they need its compilers');
const CPP = example('student-1/circle.cpp');
const PYTHON = example('student-2/circle.py');
const buildOf = (student) => student.checks[0];

test.runIf(isLinux && ['g++', 'make', 'python3', 'javac'].every(has))(
  'the manual’s example is what happens',
  () => {
    const { stdout } = parlorGrade(
      'circle',
      inRepo('examples/class'),
      '--rubric',
      inRepo('examples/class-rubric.toml'),
      '--out',
      'marks',
      '--no-sandbox',
      '--seed',
      '1',
    );
    expect(readFileSync(inRepo('docs/grading.md'), 'utf8')).toContain(`--seed 1\n${stdout}\`\`\``);
  },
);

describe.runIf(isLinux && has('g++') && has('make'))('C and C++', () => {
  const C = example('student-6/circle.c').replace('Takes A Turn!', 'takes a turn.');
  const WITH_HELPER = `#include "Helper.h"\n${C.replace('return 0;', 'return helper();')}`;
  const HELPER = {
    'include/helper.h': 'int helper(void);',
    'src/helper.c': 'int helper(void) { return 0; }',
  };
  const inFolder = (name, files) =>
    Object.fromEntries(Object.entries(files).map(([path, text]) => [`${name}/${path}`, text]));
  const { points, student } = grade(
    folderOf({
      'made/a.c': C.replace('SEATS = 20', 'SEATS = SIZE'),
      'made/Makefile': 'game: a.c\n\tgcc -DSIZE=20 a.c -o game\n',
      'unicode/a.cpp': Buffer.from(`\ufeff${CPP.replace('#include <algorithm>', '')}`, 'utf16le'),
      ...inFolder('stale', {
        'src/main.c': WITH_HELPER,
        ...HELPER,
        'src/aaa.c': HELPER['src/helper.c'],
        'src/junk.c': '(',
      }),
      ...inFolder('broken', {
        'src/main.c': WITH_HELPER,
        ...HELPER,
        'src/helper.c': '\nint helper(void) { return zero; }',
      }),
      'tidy/a.c': C,
      'tidy/Makefile': 'all: game clean\ngame:\n\tgcc a.c -o game\nclean:\n\trm -f game a.c\n',
      'sleepy/a.cpp': CPP.replace('int main() {', 'int main() {\nusleep(9000000);'),
      'temporary/a.cpp': `#include <fstream>\n${CPP}`.replace(
        'int main() {',
        'int main() {\nif (!std::ofstream("/tmp/parlor-test-log") || !std::ofstream("/dev/shm/parlor-test-lock")) return 1;',
      ),
      'tested/a.c': C,
      'tested/tests.c': 'int main(void) { return 0; }',
      'tested/Makefile': 'tests: tests.c',
      'stray/main.c': 'int main(void) { return 0; }',
      'stray/solution/circle.c': C,
      'demo/main.c': C.replace('SEATS = 20', 'SEATS = 21'),
      'demo/list.c': 'int main(void) { return 0; }',
      'empty/a.c': 'int main(void) { return 0; }',
      'studio/a.c': 'int main(void) { return scanf_s(""); }',
      'unlinked/a.c': 'int gone(void); int main(void) { return gone(); }',
      'windows/a.c': `#include <windows.h>\n${C}`,
      'both/array/a.c': C,
      'both/linked/a.c': C.replace('SEATS = 20', 'SEATS = 21'),
    }),
  );

  test('are built as their authors had them', () => {
    expect(points).toEqual({
      made: 100,
      stray: null,
      demo: 90,
      empty: 15,
      studio: null,
      tested: 100,
      tidy: 100,
      sleepy: 100,
      temporary: 100,
      unicode: 100,
      stale: 100,
      broken: 0,
      unlinked: 0,
      windows: null,
      both: null,
    });
    expect(student('stray').checks[1].reason).toContain('main.c and solution/circle.c differ');
    expect(student('stale').notes.join()).toContain('only without src/aaa.c and src/junk.c');
  });

  test('show their first errors', () => {
    expect(buildOf(student('broken')).evidence).toMatch(
      /helper\.c:2:\d+: error: .zero. undeclared/,
    );
    expect(buildOf(student('unlinked')).evidence).toContain('gone');
    expect(buildOf(student('windows')).reason).toContain('<windows.h>');
  });

  test('take --build and --run', () => {
    const folder = folderOf({ 'ada/work/a.c': C, 'ben/a.c': '(' });
    const expected = { ada: 100, ben: 0 };
    expect(grade(folder, ['--build', 'gcc *.c -o game']).points).toEqual(expected);
    expect(grade(folder, ['--build', 'gcc *.c -o game', '--run', './game']).points).toEqual(
      expected,
    );
    expect(grade(folder, ['--run', './circle']).points).toEqual(expected);
    expect(grade(folder, ['--build', 'no-such-compiler a.c']).points).toEqual({
      ada: null,
      ben: null,
    });
  });
});

test.runIf(isLinux && has('python3'))(
  'Python is run from its main, unless it needs a package',
  () => {
    const { points } = grade(
      folderOf({
        'package/game/__main__.py': 'from . import ring',
        'package/game/ring.py': PYTHON,
        'package/readme.md': '',
        'syntax/a.py': 'print(',
        'older/a.py': 'print "old"',
        'needy/a.py': `import no_such_package\n${PYTHON}`,
      }),
    );
    expect(points).toEqual({ package: 90, syntax: 0, older: null, needy: null });
  },
);

test.runIf(isLinux && has('make')).each([
  ['--run', 'cd . && no-such-program'],
  ['--build', 'make'],
])('%s %s finds no program, which costs no mark', (...flags) => {
  const folder = folderOf({ 'ada/a.mjs': RIGHT, 'ada/Makefile': 'all:\n\tno-such-compiler' });
  expect(grade(folder, flags).points).toEqual({ ada: null });
});

test.runIf(isLinux)('a change to the grader’s own script grades everyone again', () => {
  const [folder, tools, out] = [folderOf({ 'ada/a.mjs': RIGHT }), newFolder(), newFolder()];
  const pointsWith = (script) => {
    folderOf({ 'build.sh': script }, tools);
    return grade(folder, ['--build', `sh ${tools}/build.sh`], { out }).points;
  };
  expect([pointsWith('false'), pointsWith('true')]).toEqual([{ ada: 0 }, { ada: 100 }]);
});

test.runIf(isLinux && has('javac'))('Java is built in its package, without its tests', () => {
  const folder = folderOf({
    'ada/src/main/java/edu/game/Tournament.java': `package edu.game;\n${testProgram('Tournament.java')}`,
    'ada/src/test/java/edu/game/GameTest.java':
      'package edu.game;\nimport org.junit.Test;\nclass GameTest {}',
  });
  expect(grade(folder, [], { assignment: 'tournament' }).points).toEqual({ ada: 55 });
});

test.runIf(isLinux && has('javac'))(
  'Java that cannot run here is left blank, with the cause',
  () => {
    const main = (body) =>
      `import java.util.*;\nclass Game { public static void main(String[] a) { ${body} } }`;
    const { students } = grade(
      folderOf({
        'console/Game.java': main('new Scanner(System.in); System.console().readLine();'),
        'instance/Game.java': 'class Game { void main() {} }',
        'newer/Game.java': main('IO.println("Hello");'),
      }),
    );
    const blank = (cause) => ({ result: 'cannot-tell', reason: expect.stringContaining(cause) });
    expect(students.map(buildOf)).toMatchObject([
      blank('needs a terminal'),
      blank('came in 25'),
      blank('came in 25'),
    ]);
  },
);

test.runIf(isLinux && ['gcc', 'python3'].every(has))(
  'one seed gives the same feedback, on any --jobs',
  () => {
    const folder = folderOf({
      'ada/a.c': testProgram('tournament.c'),
      'ben/a.py': testProgram('tournament.py'),
      'cy/a.js': `console.log(Math.random()); throw new Error(Math.random());`,
    });
    const [one, other] = ['1', '3'].map((jobs) =>
      grade(folder, ['--jobs', jobs], { assignment: 'tournament' }),
    );
    expect(one.students.map(({ repeatable }) => repeatable)).toEqual([true, true, true]);
    for (const name of ['ada', 'ben', 'cy'])
      expect(one.read(`feedback/${name}.txt`)).toBe(other.read(`feedback/${name}.txt`));
  },
);

test('a project that needs packages is told so', () => {
  const { students } = grade(
    folderOf({ 'ada/a.mjs': "import 'chalk';", 'ben/src/main.ts': 'let a: 1;' }),
  );
  const needy = {
    result: 'cannot-tell',
    reason: expect.stringContaining('must download packages'),
  };
  expect(students.map(buildOf)).toMatchObject([needy, needy]);
});

test.runIf(isLinux)('a missing compiler is said once, and costs no mark', () => {
  const [bare, out] = [newFolder(), newFolder()];
  symlinkSync(process.execPath, join(bare, 'node'));
  const folder = folderOf({ 'ada/a.cpp': CPP, 'ben/a.cpp': '(\nint main() {}', 'cy/a.mjs': RIGHT });
  const { stdout, stderr } = run('env', [
    `PATH=${bare}`,
    'node',
    PARLOR,
    'grade',
    'circle',
    folder,
    '--out',
    out,
    '--no-sandbox',
  ]);
  expect(stdout.match(/.*no C\+\+ compiler/g)).toEqual([expect.stringContaining('ada, ben:')]);
  expect(stdout).toMatch(/ada +\?\nben +\?\ncy +100 of 100/);
  expect(stderr.match(/no sandbox/g)).toHaveLength(1);
});

test.runIf(isLinux)('a Jumanji driver gets the planted deck in the place of its own', () => {
  const folder = folderOf({ 'ada/data/cards.dat': 'not a deck', 'ada/driver.py': '' });
  const command = `node "${PARLOR}" jumanji demo --cards data/cards.dat`;
  const { points } = grade(folder, ['--no-sandbox', '--run', command], { assignment: 'jumanji' });
  expect(points).toEqual({ ada: 100 });
});

test.runIf(isLinux && has('python3'))('an answers file runs one student again', () => {
  const guarded = `assert input("Speak the watchword: ") == "swordfish"\n${testProgram('tournament.py')}`;
  const folder = folderOf({ 'ada/a.py': guarded, 'ben/a.py': 'pass' });
  const options = { assignment: 'tournament', out: newFolder() };
  const first = grade(folder, [], options);
  expect(first.points).toEqual({ ada: null, ben: null });
  expect(first.read('feedback/ben.txt')).toContain('It ended, and had printed nothing.');

  folderOf({ 'answers/Ada.toml': 'watchword = "swordfish"', 'answers/cy.toml': '' }, options.out);
  const { stdout, stderr } = parlorGrade('tournament', folder, '--out', options.out);
  expect(stdout).toMatch(/ada +\? +55 of 55.* 1 had not changed/s);
  expect(stderr).toContain('cy.toml" is nobody’s');
});
