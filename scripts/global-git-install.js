import { existsSync, mkdirSync, realpathSync, unlinkSync } from 'node:fs';
import { basename, join } from 'node:path';

/**
 * To prepare a git dependency, npm runs `npm install` in a temporary clone, and lets --global leak
 * into it. That replaces the package's global folder with a link to the clone, which is then deleted.
 * This puts the empty folder back for npm to unpack into. .ci/installs tests that it still works.
 */
export function mendGlobalGitInstall(clone, packageName) {
  const { npm_config_global: isGlobal, npm_config_global_prefix: prefix } = process.env;
  // npm calls "prepare" twice. The first call, which pacote marks, is within that install.
  const isFirstCall = Boolean(process.env._PACOTE_NO_PREPARE_);
  if (isGlobal !== 'true' || isFirstCall || !basename(clone).startsWith('git-clone')) return;

  const folder = join(prefix, 'lib', 'node_modules', packageName);
  if (!existsSync(folder) || realpathSync(folder) !== realpathSync(clone)) return;
  unlinkSync(folder);
  mkdirSync(folder);
}
