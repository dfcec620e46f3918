// Installs what is missing, then runs what the npm script asked for.
import { join } from 'node:path';
import { addToPath, handOver, root, runNode, runSource, tool } from './processes.js';
import { findPnpm, installDependencies, startedByPnpm } from './set-up.js';

// npm swallows the `--` before a script's arguments, and pnpm passes it on.
const [name, ...args] = process.argv
  .slice(2)
  .filter((arg, at, all) => !startedByPnpm || at !== all.indexOf('--'));

// npm runs "prepare" to pack or to install from git. pnpm runs it on every install, for nothing.
if (startedByPnpm && name === 'task' && args[0] === 'prepare') process.exit();

process.env.TURBO_TELEMETRY_DISABLED = '1';
// turbo.json makes this a part of every cache key.
process.env.PARLOR_BUILT_WITH = `${process.version} ${process.platform} ${process.arch}`;
addToPath(join(root, 'node_modules', '.bin'));

const pnpm = await findPnpm();
if (name === 'pnpm') {
  handOver(root, pnpm, ...args);
} else {
  const isOnlyParlor = name === 'task' && ['start', 'prepare'].includes(args[0]);
  await installDependencies(pnpm, { isOnlyParlor });
  if (name === 'task') await (await import('./tasks.js')).TASKS[args[0]](args.slice(1), pnpm);
  else if (name === 'node') runNode(join(root, args[0]), ...args.slice(1));
  else if (name === 'ts-node') runSource(['--conditions=parlor-source'], ...args);
  else handOver(root, ...tool(name), ...args);
}
