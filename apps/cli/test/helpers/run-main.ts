import { spawnSync } from 'node:child_process';
import { fileURLToPath } from 'node:url';

const REGISTER = new URL('../../../../scripts/register-ts-node.js', import.meta.url);

/** Node's arguments for running a file of our source. */
export const fromSource = (path) => ['--conditions=parlor-source', '--import', REGISTER.href, path];

/** Runs a variant's main from its source, with `input` typed at it. */
export function runMain(main, args, input = '') {
  const options = { input, encoding: 'utf8', timeout: 100_000 };
  const { status, stdout, stderr } = spawnSync(
    process.execPath,
    [...fromSource(fileURLToPath(main)), ...args],
    options,
  );
  return { status, stdout, stderr };
}
