import { chmodSync, copyFileSync, mkdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { FAULTY, fileOf, folderOf, has, newFolder, testProgram } from './helpers/grading.js';
import { parlor, run, scratch } from './helpers/run.js';
import { needs, needsLinux } from './helpers/systems.js';

/** Lays an autograder out as Gradescope does, and gives its results. */
function autograde(args, submission, root = newFolder()) {
  expect(parlor(['grade', ...args, '--gradescope', join(root, 'a.zip')]).status).toBe(0);
  run('unzip', [join(root, 'a.zip'), '-d', join(root, 'source')]);
  copyFileSync(join(root, 'source/run_autograder'), join(root, 'run_autograder'));
  mkdirSync(join(root, 'results'));
  folderOf(submission, join(root, 'submission'));
  expect(run(join(root, 'run_autograder'), []).status).toBe(0);
  return { root, ...JSON.parse(readFileSync(join(root, 'results/results.json'), 'utf8')) };
}

describe.runIf(
  needsLinux('autograders', 'Gradescope runs it') &&
    needs('unzip', run('unzip', ['-v']).status === 0)('autograders', 'they are zips'),
)('an autograder', () => {
  test('marks by its rubric', () => {
    const rubric = fileOf('r.toml', 'joins = 2\nlimit = 3');
    const results = autograde(['circle', '--rubric', rubric, '--run', "node 'a b.mjs'"], {
      'a b.mjs': FAULTY,
    });
    expect(results).toMatchObject({ score: 2, output_format: 'text', test_output_format: 'text' });
    expect(results.tests.filter(({ max_score }) => max_score > 0)).toMatchObject([
      { name: 'joins', score: 2, max_score: 2, status: 'passed' },
      {
        name: 'limit',
        score: 0,
        max_score: 3,
        status: 'failed',
        output: expect.stringContaining('ADD'),
      },
    ]);
  });

  test.runIf(has('python3'))('carries the files of its flags', () => {
    const guarded = `assert input("Watchword? ") == "swordfish"\n${testProgram('tournament.py')}`;
    const answers = fileOf('mine.toml', 'watchword = "swordfish"');
    expect(autograde(['tournament', '--answers', answers], { 'a.py': guarded })).toMatchObject({
      score: 55,
      output: expect.stringContaining('The checks give 55 of 55. A person will mark style (10)'),
    });
  });

  test('has results from the start, gives a hang a mark, and keeps within the service’s memory', () => {
    const hang = autograde(['circle'], { 'a.sh': '#!/bin/sh\nenv -u LD_PRELOAD sleep 300' });
    expect(hang.score).toBe(10);
    const greedy = 'const all = Buffer.alloc(6e8, 1); setInterval(() => all, 1000);';
    expect(autograde(['circle'], { 'a.js': greedy }).tests.at(-1).output).toContain('512 MiB');

    folderOf({ 'source/parlor/bin/parlor.cjs': 'process.kill(process.pid, 9)' }, hang.root);
    run(join(hang.root, 'run_autograder'), []);
    expect(readFileSync(join(hang.root, 'results/results.json'), 'utf8')).toMatch(
      /^{"score":0,"output":"This is not your mark/,
    );
  });

  test('runs nothing of the student’s as root', () => {
    const root = newFolder();
    for (const folder of [scratch, root]) chmodSync(folder, 0o755);
    const probe = `id -u; cat ${root}/source/rubric.toml ${root}/results/*; exit 1`;
    const { tests } = autograde(['circle', '--build', `exec 2>&1; ${probe}`], { 'a.c': '' }, root);
    const [user] = tests[0].output.match(/^\d+$/m);
    expect(Number(user)).toBe(process.getuid() || 65534);
    if (process.getuid() === 0) expect(tests[0].output).not.toMatch(/\[points\]|not your mark/);
  });

  test('fails nothing that it cannot tell, and its set-up installs only what is missing', () => {
    const { tests, output, root } = autograde(['jumanji'], { 'a.pdf': '' });
    expect(tests.filter((it) => 'score' in it || 'status' in it)).toEqual([]);
    expect(output).toContain('a person must look');

    const pretend =
      'g++() { :; }; make() { :; }; python3() { :; }; curl() { :; }; apt-get() { echo "$*"; }';
    const setup = `${pretend}; node() { "${process.execPath}" "$@"; }; PATH=; . "${root}/source/setup.sh"`;
    expect(run('bash', ['-c', setup])).toMatchObject({
      status: 0,
      stdout: 'update\ninstall -y ca-certificates default-jdk-headless\n',
    });
  });
});
