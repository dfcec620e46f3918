// The npm scripts that take more than one step. Each is given pnpm's path, and its arguments.
import { existsSync, readdirSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { mendGlobalGitInstall } from './global-git-install.js';
import {
  attempt,
  handOver,
  insist,
  manifestIn,
  root,
  runNode,
  runSource,
  tool,
} from './processes.js';
import { reinstallDependencies } from './set-up.js';

const { name, bin } = manifestIn(root);
const PARLOR = join(root, bin.parlor);

const build = (...flags) => [...tool('turbo'), 'run', 'build', ...flags];
const remove = (...path) => rmSync(join(root, ...path), { recursive: true, force: true });

function buildParlor(pnpm) {
  if (!existsSync(PARLOR)) process.stderr.write('Building Parlor...\n');
  if (!attempt(build('--filter=@parlor/cli'))) return;
  // pnpm does not notice that a package has lost a file, so that is ruled out before we give up.
  reinstallDependencies(pnpm);
  insist(build('--filter=@parlor/cli'));
}

export const TASKS = {
  start(pnpm, args) {
    buildParlor(pnpm);
    runNode(PARLOR, ...args);
  },

  'test-browser'(pnpm, args) {
    buildParlor(pnpm);
    handOver(join(root, 'apps/web'), ...tool('vitest'), 'run', '--dir', 'test', ...args);
  },

  bench(pnpm, args) {
    buildParlor(pnpm);
    insist(build('--filter=@parlor/bench^...'));
    // The packages run as they are built, and boardgame.io without its development checks.
    process.env.NODE_ENV = 'production';
    delete process.env.NODE_EXTRA_CA_CERTS; // it slows Node's own start, which would flatter the ratios
    runSource([], 'apps/bench/src/main.ts', ...args);
  },

  prepare(pnpm) {
    // turbo puts a cached build over what is there, and another build's files must not be packed.
    remove('apps/cli/dist');
    buildParlor(pnpm);
    mendGlobalGitInstall(root, name);
  },

  'pack-libraries'(pnpm) {
    // Built afresh, because tsc leaves the output of a deleted file behind.
    for (const library of readdirSync(join(root, 'packages'))) remove('packages', library, 'dist');
    insist(build('--filter=./packages/*', '--force'));
    remove('out/libraries');
    const folder = join(root, 'out/libraries');
    insist([pnpm, '--filter=./packages/*', 'pack', '--pack-destination', folder]);
    process.stdout.write(`Wrote ${folder}\n`);
  },
};
