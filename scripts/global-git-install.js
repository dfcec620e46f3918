import { existsSync, mkdirSync, realpathSync, unlinkSync } from 'node:fs';
import { basename, join } from 'node:path';

/**
 * To prepare a git dependency, npm runs `npm install` in a temporary clone, and lets --global leak
 * into it. That replaces the package's global folder with a link to the clone, which is then deleted.
 * This puts the empty folder back for npm to unpack into. .ci/installs tests that it still works.
 */
export function mendGlobalGitInstall(clone, packageName) {
  const { npm_config_global: isGlobal, npm_config_global_prefix: prefix, INIT_CWD } = process.env;
  if (isGlobal !== 'true' || !basename(clone).startsWith('git-clone')) return;
  const isClone = (path) => existsSync(path) && realpathSync(path) === realpathSync(clone);
  // npm calls "prepare" twice. The first call is within that install, which still needs its link.
  if (isClone(INIT_CWD)) return;

  const lib = process.platform === 'win32' ? '' : 'lib';
  const folder = join(prefix, lib, 'node_modules', packageName);
  if (!isClone(folder)) return;
  unlinkSync(folder);
  mkdirSync(folder);
}
