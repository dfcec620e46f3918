// What a newcomer waits for, against a thousand bare starts of Node, so that the machine's speed cancels out.
import assert from 'node:assert/strict';
import { spawnSync, type SpawnSyncOptions } from 'node:child_process';
import { mkdtempSync } from 'node:fs';
import { join } from 'node:path';
import { inRepo, SCRATCH } from './processes.js';
import type { Race, Side } from './race.js';

const BARE_STARTS: Side = {
  name: '1,000 times node -e 0',
  run() {
    for (let start = 0; start < 1000; start++) spawnSync(process.execPath, ['-e', '0']);
    return () => 1;
  },
};

export function firstStart(): Race {
  const folder = mkdtempSync(join(SCRATCH, 'first-'));
  const [clone, store] = [join(folder, 'parlor'), join(folder, 'store')];
  assert.equal(spawnSync('git', ['clone', '--quiet', inRepo('.'), clone]).status, 0);
  // Nothing that pnpm or npm has downloaded before may help.
  const env = { XDG_DATA_HOME: store, XDG_CACHE_HOME: store, npm_config_cache: store };
  return {
    title: 'npm start in a fresh clone, as far as the menu',
    unit: 'runs',
    ours: script('npm start', /1\. Circle/, { cwd: clone, env }),
    theirs: BARE_STARTS,
    target: { time: 1 },
    rounds: 1,
  };
}

export function allTests(): Race {
  return {
    title: 'npm test, once built',
    unit: 'runs',
    ours: script('npm test', /(\d+) successful, \1 total/, { cwd: inRepo('.') }),
    theirs: BARE_STARTS,
    target: { time: 4 },
    rounds: 1,
  };
}

function script(line: string, prints: RegExp, { cwd, env }: SpawnSyncOptions): Side {
  // It runs as in a user's shell, and not with the benchmark's own settings.
  const certificates = process.env.PARLOR_CA_CERTS;
  const usual = { NODE_ENV: undefined, NODE_EXTRA_CA_CERTS: certificates, NO_COLOR: '1' };
  const options = { cwd, env: { ...process.env, ...usual, ...env }, shell: true, input: 'exit\n' };
  return {
    name: line,
    run() {
      const { stdout, stderr } = spawnSync(line, { ...options, maxBuffer: 2 ** 26 });
      return () => {
        assert.match(String(stdout), prints, `${line} failed. ${String(stderr)}`);
        return 1;
      };
    },
  };
}
