import { copyFileSync, existsSync, mkdirSync, mkdtempSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test, vi } from 'vitest';
import { findProgram } from '../../grader/src/run/program.js';
import { inRepo, parlor, scratch, scratchFile, start } from './helpers/run.js';
import { needsWindows } from './helpers/systems.js';

const check = (...program) =>
  JSON.parse(parlor(['circle', 'check', '--json', '--timeout', '30', ...program]).stdout);

describe.runIf(needsWindows('its own tests', 'they are of its paths and programs'))(
  'Windows',
  () => {
    test('a batch file can be checked', () => {
      const student = inRepo('apps/cli/test/helpers/student-program.cjs');
      scratchFile('batch.cmd', `@"${process.execPath}" "${student}" %*\r\n`);
      expect(check('.\\batch', 'joins-last').actual).toEqual([
        expect.stringMatching(/takes a turn/),
      ]);
    });

    test('a missing program is not taken for a script of the same name', () => {
      scratchFile('circle.js', '');
      expect(check('.\\circle')).toMatchObject({
        verdict: 'not-started',
        reason: expect.stringContaining('no such file'),
      });
    });

    test('a student with no batch file does not get the grader’s, whatever the PATH', () => {
      scratchFile('mine.cmd', '');
      const [folder, home] = [join(scratch, 'ann'), process.cwd()];
      mkdirSync(folder);
      vi.stubEnv('PATH', `${process.env.PATH};`);
      process.chdir(scratch);
      const found = [folder, scratch].map((it) => findProgram({ file: 'mine', folder: it }));
      process.chdir(home);
      vi.unstubAllEnvs();
      expect(found).toEqual([undefined, join(scratch, 'mine.cmd')]);
    });

    test('a program may have any ending', () => {
      copyFileSync(process.execPath, join(scratch, 'circle.out'));
      expect(check('.\\circle.out', '-e', 'process.exit(7)').reason).toContain('code 7');
    });

    test('a crash is named', () => {
      expect(check(process.execPath, '-e', 'process.exit(0xc0000005 | 0)')).toMatchObject({
        verdict: 'crashed',
        reason: expect.stringContaining('access violation'),
      });
    });

    test('~ in an argument is the home folder', async () => {
      const home = mkdtempSync(join(scratch, 'home'));
      const env = { ...process.env, USERPROFILE: home };
      const { child, ended } = start(['circle', '--save', '~\\g.jsonl'], [], { env });
      child.stdin.end();
      expect([(await ended).status, existsSync(join(home, 'g.jsonl'))]).toEqual([0, true]);
    });

    test('--save --force spares a script that is named in another letter case', () => {
      scratchFile('turns.txt', 'ADD A');
      expect(parlor(['circle', 'turns.txt', '--save', 'TURNS.TXT', '--force']).status).toBe(2);
    });
  },
);
