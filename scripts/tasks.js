// The npm scripts that take more than one step. Each is given its arguments, and pnpm's path.
import { existsSync, readdirSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { mendGlobalGitInstall } from './global-git-install.js';
import { fail, handOver, insist, manifestIn, root, runNode, runSource, tool } from './processes.js';

const { name, bin } = manifestIn(root);
const PARLOR = join(root, bin.parlor);

const LIBRARIES = ['--filter=./packages/*', '--filter=!@parlor/checks'];

const build = (...flags) => [...tool('turbo'), 'run', 'build', ...flags];
const remove = (...path) => rmSync(join(root, ...path), { recursive: true, force: true });

function buildParlor() {
  return insist(build('--filter=@parlor/cli'), { title: !existsSync(PARLOR) && 'Building Parlor' });
}

export const TASKS = {
  async start(args) {
    await buildParlor();
    runNode(PARLOR, ...args);
  },

  async 'test-slow'(args) {
    await buildParlor();
    handOver(root, ...tool('vitest'), 'run', '--mode=slow', ...args);
  },

  async 'test-browser'(args) {
    await buildParlor();
    handOver(join(root, 'apps/web'), ...tool('vitest'), 'run', '--dir', 'test', ...args);
  },

  async bench(args) {
    await buildParlor();
    await insist(build('--filter=@parlor/bench^...'));
    // The packages run as they are built, and boardgame.io without its development checks.
    process.env.NODE_ENV = 'production';
    // This slows Node's own start, which would flatter the ratios. Only a row that downloads gets it back.
    process.env.PARLOR_CA_CERTS = process.env.NODE_EXTRA_CA_CERTS ?? '';
    delete process.env.NODE_EXTRA_CA_CERTS;
    runSource([], 'apps/bench/src/main.ts', ...args);
  },

  async prepare() {
    // turbo puts a cached build over what is there, and another build's files must not be packed.
    remove('apps/cli/dist');
    await buildParlor();
    mendGlobalGitInstall(root, name);
  },

  async 'pack-libraries'(args, pnpm) {
    if (args.length > 0) fail(`Error: pack:libraries packs them all, and takes no "${args[0]}".`);
    // Built afresh, because tsc leaves the output of a deleted file behind.
    for (const library of readdirSync(join(root, 'packages'))) remove('packages', library, 'dist');
    await insist([pnpm, ...LIBRARIES, 'run', 'build']);
    remove('out/libraries');
    const folder = join(root, 'out/libraries');
    await insist([pnpm, ...LIBRARIES, 'pack', '--pack-destination', folder]);
    process.stdout.write(`Wrote ${folder}\n`);
  },
};
