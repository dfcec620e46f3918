import { chmodSync, cpSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { bundle, ROOT } from './bundle.js';

const entry = join(ROOT, 'apps/cli/src/parlor.ts');
const folder = join(ROOT, 'apps/cli/dist');

// CommonJS, because Node's loader of ES modules would add a fifth to the time that it takes to start.
await bundle({ entry, folder, packages: 'source', format: 'cjs' });
for (const app of ['web', 'review'])
  cpSync(join(ROOT, `apps/${app}/dist`), join(folder, app), { recursive: true });

// Users' scripts and links may name the program by this path too.
writeFileSync(join(folder, 'bin/parlor.mjs'), "#!/usr/bin/env node\nimport './parlor.cjs';\n");
for (const name of ['parlor.cjs', 'parlor.mjs']) chmodSync(join(folder, 'bin', name), 0o755);
