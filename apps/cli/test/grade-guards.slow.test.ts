// What one student's work can and cannot do to the grader, and to the others.
import { chmodSync, existsSync, readdirSync, readFileSync } from 'node:fs';
import { createServer } from 'node:net';
import { join } from 'node:path';
import { describe, expect, onTestFinished, test } from 'vitest';
import {
  fileOf,
  folderOf,
  grade,
  gradeWords,
  HAS_SANDBOX,
  newFolder,
  parlorGrade,
  RIGHT,
  zipOf,
} from './helpers/grading.js';
import { PARLOR, run, start } from './helpers/run.js';
import { needsLinux } from './helpers/systems.js';

const isLinux = needsLinux('the caps and the sandbox', 'only it has them');
if (isLinux && !HAS_SANDBOX)
  process.stderr.write('Skipped, for want of a bubblewrap that may run: the sandbox.\n');

/** A plain sleep would end at once, on the fixed clock. */
const waitFor = (seconds) => `env -u LD_PRELOAD sleep ${seconds}`;

/** Grades one submission with more in the environment, and gives the evidence of its build. */
function buildWith(variables, submission, flags) {
  const args = [PARLOR, ...gradeWords('circle', '--one', submission, '--json', ...flags)];
  return JSON.parse(run('env', [...variables, process.execPath, ...args]).stdout).students[0]
    .checks[0].evidence;
}

test('no entry of a zip reaches outside its folder', () => {
  const outside = newFolder();
  const link = [outside, { os: 3, attrs: 0o120777 * 2 ** 16 }];
  const names = [`${'../'.repeat(9)}${outside}/a`, `${outside}/b`, '..\\..\\c'];
  const zip = zipOf({
    'circle.mjs': RIGHT,
    link,
    'link/d.txt': '',
    ...Object.fromEntries(names.map((name) => [name, ''])),
  });
  const { points, skipped } = grade(fileOf('class.zip', zipOf({ 'ada.zip': zip, '../e': '' })));
  expect(points).toEqual({ ada: 100 });
  expect(skipped).toHaveLength(5);
  expect(readdirSync(outside)).toEqual([]);
});

test('a zip that unpacks to too much, or is damaged, costs only its student', () => {
  const damaged = Buffer.from(zipOf({ 'a.mjs': [RIGHT, { level: 0 }] }));
  damaged.write('X', damaged.indexOf('takes'));
  const bomb = zipOf({ 'a.txt': [Buffer.alloc(201 * 2 ** 20), { level: 1 }] });
  const { students } = grade(folderOf({ 'ada.zip': bomb, 'ben.zip': damaged, 'cy/a.mjs': RIGHT }));
  expect(students.map(({ points, checks }) => [points, checks[0].reason])).toEqual([
    [null, 'It unpacks to over 200 MiB.'],
    [null, expect.stringContaining('it is damaged')],
    [100, ''],
  ]);
});

describe.runIf(isLinux).each([[[]], [['--no-sandbox']]])('with %j', (flags) => {
  test('a flood, a hang or a greedy program costs only its student, and leaves no process', () => {
    const mark = `left-behind-${process.pid}`;
    const { points, read } = grade(
      folderOf({
        'flood/a.sh': '#!/bin/sh\nyes',
        'hang/a.sh': `#!/bin/sh\nsetsid sh -c '${waitFor(300)}; : ${mark}' &\n${waitFor(300)}`,
        'right/a.mjs': RIGHT,
      }),
      [...flags, '--timeout', '1'],
    );
    expect(points).toEqual({ flood: 10, hang: 10, right: 100 });
    expect(read('feedback/flood.txt')).toContain('over 4 MiB');
    expect(run('sh', ['-c', 'cat /proc/[0-9]*/cmdline']).stdout).not.toContain(mark);

    const greedy =
      'const all = []; setInterval(() => all.length < 150 && all.push(Buffer.alloc(2e7, 1)), 5);';
    const { stdout } = parlorGrade(
      'circle',
      '--one',
      fileOf('a.js', greedy),
      '--timeout',
      '60',
      ...flags,
    );
    expect(stdout).toContain('over 1 GiB of memory');
  });

  test('filling the disk costs only its student, in a build or a run, and with deleted files too', () => {
    const fill = (after = ':') =>
      `for n in 3 4 5 6 7 8 9; do fallocate -l 200M $n; ${after}; done; ${waitFor(30)}`;
    const { points, read } = grade(
      folderOf({
        'build/a.c': 'int main(void) {}',
        'build/makefile': `all:\n\t${fill().replaceAll('$', '$$$$')}`,
        'files/a.sh': `#!/bin/sh\n: > 0; perl -e "link 0, \\$_ for 1..60000; mkdir qq(d\\$_) for 1..45000"; ${waitFor(30)}`,
        'hidden/a.sh': `#!/bin/sh\n${fill('eval "exec $n<$n"; rm $n')}`,
        'right/a.mjs': RIGHT,
        'run/a.sh': `#!/bin/sh\n${fill()}`,
      }),
      [...flags, '--timeout', '30'],
    );
    expect(points).toEqual({ build: 0, files: 10, hidden: 10, right: 100, run: 10 });
    for (const name of ['build', 'hidden', 'run'])
      expect(read(`feedback/${name}.txt`)).toContain('It wrote over 1 GiB to the disk.');
    expect(read('feedback/files.txt')).toContain('It made over 100,000 files.');
  });

  test('nothing outlives a kill, though the worker cannot notice it', async () => {
    const [temporary, patiently] = [newFolder(), { timeout: 60_000 }];
    const program = fileOf('a.sh', `#!/bin/sh\nsetsid ${waitFor(301)} &\n${waitFor(302)}`);
    const words = gradeWords('circle', '--one', program, '--timeout', '300', ...flags);
    const { child, ended } = start(words, [], { env: { ...process.env, TMPDIR: temporary } });
    const pidsOf = (command) =>
      run('sh', ['-c', `grep -ls ${temporary} /proc/[0-9]*/environ`])
        .stdout.match(/\d+/g)
        ?.filter((pid) => run('cat', [`/proc/${pid}/cmdline`]).stdout.includes(command)) ?? [];
    await expect.poll(() => pidsOf('sleep\u0000301').length, patiently).toBe(1);

    process.kill(Number(pidsOf('grade-worker')[0]), 'SIGSTOP');
    child.kill('SIGKILL');
    await ended;
    await expect.poll(() => [...pidsOf(''), ...readdirSync(temporary)], patiently).toEqual([]);
  });

  test('the environment is bare', () => {
    const evidence = buildWith(['TOKEN=secret'], fileOf('a.js', ''), [
      ...flags,
      '--build',
      'env; false',
    ]);
    expect(evidence).toContain('HOME=');
    expect(evidence).not.toContain('secret');
  });
});

test('with no sandbox and nobody to ask, nothing is run or written', () => {
  const [folder, out] = [
    folderOf({ 'ada/a.mjs': RIGHT, 'ben/a.mjs': RIGHT }),
    join(newFolder(), 'marks'),
  ];
  const { ended } = start(['grade', 'circle', folder, '--out', out], [], { env: { PATH: '' } });
  return ended.then(({ status, stderr }) => {
    expect([status, existsSync(out)]).toEqual([2, false]);
    expect(stderr).toMatch(isLinux ? /apt install bubblewrap.*apparmor_parser/s : /needs Linux/);
    expect(stderr).toContain('--no-sandbox');
  });
});

describe.runIf(HAS_SANDBOX)('the sandbox', () => {
  test('keeps a program from the network, the home folder, classmates and writing outside', async () => {
    const server = createServer().listen(0, '127.0.0.1');
    onTestFinished(() => server.close());
    await new Promise((resolve) => server.on('listening', resolve));
    const [home, folder] = [folderOf({ secret: '' }), folderOf({ 'ben/a.js': '' })];
    const probe = `
      const fs = require('fs');
      const attempt = (name, act) => { try { act(); console.log('can', name); } catch {} };
      attempt('home', () => fs.readFileSync('${home}/secret'));
      attempt('classmate', () => fs.readFileSync('${folder}/ben/a.js'));
      attempt('outside', () => fs.writeFileSync('${home}/written', ''));
      attempt('inside', () => fs.writeFileSync('written', ''));
      require('net').connect(${server.address().port}, '127.0.0.1')
        .on('connect', () => { console.log('can network'); process.exit(1); })
        .on('error', () => process.exit(1));`;
    folderOf({ 'ada/probe.cjs': probe }, folder);
    const reach = (...flags) =>
      buildWith([`HOME=${home}`], join(folder, 'ada'), [
        '--build',
        'node probe.cjs',
        ...flags,
      ]).match(/(?<=can )\w+/g);

    expect(reach()).toEqual(['inside']);
    expect(existsSync(join(home, 'written'))).toBe(false);
    expect(reach('--no-sandbox')).toEqual(['home', 'classmate', 'outside', 'inside', 'network']);
  });

  test('has room for a compiler under the home folder', () => {
    const home = folderOf({
      'tools/bin/gcc':
        '#!/bin/sh\ncat "$(dirname "$0")/../lib/words" "$(dirname "$0")/../../secret"; exit 1',
      'tools/lib/words': 'from the home folder\n',
      secret: 'private',
    });
    chmodSync(join(home, 'tools/bin/gcc'), 0o755);
    const variables = [`HOME=${home}`, `PATH=${home}/tools/bin:${process.env.PATH}`];
    const evidence = buildWith(variables, fileOf('a.c', ''), ['--build', 'gcc 2>&1']);
    expect(evidence).toContain('from the home folder');
    expect(evidence).not.toContain(readFileSync(join(home, 'secret'), 'utf8'));
  });
});

test.runIf(isLinux)('load does not make a right program hung', () => {
  const files = Object.fromEntries(Array.from({ length: 6 }, (_, at) => [`s${at}/a.mjs`, RIGHT]));
  const args = [
    PARLOR,
    ...gradeWords('circle', folderOf(files)),
    '--out',
    newFolder(),
    '--jobs',
    '6',
    '--timeout',
    '0.5',
  ];
  const [core] = /(?<=Cpus_allowed_list:\s+)\d+/.exec(readFileSync('/proc/self/status', 'utf8'));
  const { stdout } = run('taskset', ['-c', core, process.execPath, ...args]);
  expect(stdout.match(/100 of 100/g)).toHaveLength(6);
});
