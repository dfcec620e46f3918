// `check` on a student's own source, which it builds.
import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { fileOf, folderOf, has, RIGHT, testProgram, zipOf } from './helpers/grading.js';
import { inRepo, parlor } from './helpers/run.js';
import { needsLinux } from './helpers/systems.js';

function check(assignment, path) {
  const { status, stdout } = parlor([assignment, 'check', path, '--seed', '1', '--json']);
  const { checks, notes } = JSON.parse(stdout);
  const failed = checks.filter(({ result, after }) => result !== 'pass' && !after);
  return {
    status,
    notes: notes.join('\n'),
    failed: Object.fromEntries(failed.map((it) => [it.id, it])),
  };
}

test.each([
  ['a zip', () => fileOf('work.zip', zipOf({ 'work/circle.mjs': RIGHT }))],
  ['a source file', () => fileOf('circle.mjs', RIGHT)],
])('%s is built and checked', (_, make) => {
  expect(check('circle', make())).toMatchObject({ status: 0, failed: {} });
});

test('a file that does not build alone is told to bring its folder', () => {
  const { status, failed, notes } = check('circle', fileOf('a.mjs', '('));
  expect([status, Object.keys(failed)]).toEqual([1, ['build']]);
  expect(notes).toContain('give their folder');
});

test('--dat prints the built-in deck as the assignment has it', () => {
  expect(parlor(['jumanji', 'cards', '--dat']).stdout).toBe(
    readFileSync(inRepo('packages/jumanji/cards.dat'), 'utf8'),
  );
});

describe.runIf(needsLinux('memory', 'it needs its compiler') && has('gcc'))('memory', () => {
  const AT_THE_PILE = 'printf("The fallen:\\n");';
  const lines = testProgram('tournament.c').split('\n');
  const line = 1 + lines.findIndex((it) => it.includes(AT_THE_PILE));
  const planted = (code) =>
    folderOf({ 'game/main.c': lines.join('\n').replace(AT_THE_PILE, `${code}\n${AT_THE_PILE}`) });
  const TAKEN = 'int *p = malloc(sizeof *p);';

  test.each([
    [
      `${TAKEN} free(p);\nrand() + *p + printf("%s", *p ? "" : "");`,
      `game/main.c:${line + 1} it used memory that had been freed. It was freed at game/main.c:${line}.`,
    ],
    [`${TAKEN} p[1] = 0; free(p);`, `game/main.c:${line} it went outside an array`],
  ])('a fault that only the sanitizer sees fails only it (%#)', (code, reason) => {
    const { status, failed } = check('tournament', planted(code));
    expect([status, Object.keys(failed)]).toEqual([1, ['memory']]);
    expect(failed.memory.reason).toContain(reason);
  });

  test('a leak is a note', () => {
    const { status, notes } = check('tournament', planted(`${TAKEN} *p = 0; p = 0;`));
    expect([status, notes]).toEqual([
      0,
      expect.stringContaining(`It leaks. At game/main.c:${line}`),
    ]);
  });

  test('a crash has its line as evidence, and its run can be seen again', () => {
    const folder = planted('int *p = 0; if (fallen > 3) *p = 1;');
    const { ends } = check('tournament', folder).failed;
    expect(ends.reason).toContain(`At game/main.c:${line} it used a null pointer.`);
    const { stdout } = parlor([
      'tournament',
      'check',
      '--seed',
      '1',
      '--replay',
      `${ends.run}`,
      folder,
    ]);
    const typed = ends.evidence
      .split('What was typed in that run:')[1]
      .match(/(?<=^ +\d+ {2})\S+/gm);
    expect(stdout.match(/(?<=«)\S+(?=»)/g)).toEqual(typed);
  });
});
