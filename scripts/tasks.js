// The npm scripts that take more than one step. Each is given its arguments, and pnpm's path.
import { existsSync, readdirSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { mendGlobalGitInstall } from './global-git-install.js';
import { handOver, insist, manifestIn, root, runNode, runSource, tool } from './processes.js';

const { name, bin } = manifestIn(root);
const PARLOR = join(root, bin.parlor);

const LIBRARIES = ['--filter=./packages/*', '--filter=!@parlor/checks'];

const build = (...flags) => [...tool('turbo'), 'run', 'build', ...flags];
const remove = (...path) => rmSync(join(root, ...path), { recursive: true, force: true });

function buildParlor() {
  if (!existsSync(PARLOR)) process.stderr.write('Building Parlor...\n');
  insist(build('--filter=@parlor/cli'));
}

export const TASKS = {
  start(args) {
    buildParlor();
    runNode(PARLOR, ...args);
  },

  'test-slow'(args) {
    buildParlor();
    handOver(root, ...tool('vitest'), 'run', '--mode=slow', ...args);
  },

  'test-browser'(args) {
    buildParlor();
    handOver(join(root, 'apps/web'), ...tool('vitest'), 'run', '--dir', 'test', ...args);
  },

  bench(args) {
    buildParlor();
    insist(build('--filter=@parlor/bench^...'));
    // The packages run as they are built, and boardgame.io without its development checks.
    process.env.NODE_ENV = 'production';
    delete process.env.NODE_EXTRA_CA_CERTS; // it slows Node's own start, which would flatter the ratios
    runSource([], 'apps/bench/src/main.ts', ...args);
  },

  prepare() {
    // turbo puts a cached build over what is there, and another build's files must not be packed.
    remove('apps/cli/dist');
    buildParlor();
    mendGlobalGitInstall(root, name);
  },

  'pack-libraries'(_args, pnpm) {
    // Built afresh, because tsc leaves the output of a deleted file behind.
    for (const library of readdirSync(join(root, 'packages'))) remove('packages', library, 'dist');
    insist([pnpm, ...LIBRARIES, 'run', 'build']);
    remove('out/libraries');
    const folder = join(root, 'out/libraries');
    insist([pnpm, ...LIBRARIES, 'pack', '--pack-destination', folder]);
    process.stdout.write(`Wrote ${folder}\n`);
  },
};
