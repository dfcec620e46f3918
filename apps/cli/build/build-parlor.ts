import { build } from 'esbuild';
import { cpSync, readFileSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { devNull } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { Script } from 'node:vm';
import type { Program } from '../src/launch.js';
import { bundle, ROOT } from './bundle.js';

const folder = join(ROOT, 'apps/cli/dist');
const program = join(folder, 'bin/program.js');

// One function, for launch.ts to call.
await bundle({
  entry: join(ROOT, 'apps/cli/src/parlor.ts'),
  folder,
  packages: 'source',
  overrides: {
    format: 'cjs',
    entryNames: 'program',
    outExtension: {},
    define: { 'import.meta.url': 'programUrl' },
    // A compiled script has no import(), so one of Node's own modules must come through require().
    supported: { 'dynamic-import': false },
    minifyWhitespace: true,
    lineLimit: 200,
    banner: { js: "(function (require, programUrl) {'use strict';" },
    footer: { js: '})' },
  },
});

await build({
  entryPoints: [join(ROOT, 'apps/cli/src/launch.ts')],
  outfile: join(folder, 'bin/parlor.mjs'),
});

cpSync(join(ROOT, 'apps/web/dist'), join(folder, 'web'), { recursive: true });

// V8 compiles a function when it is first called, so the bytecode is saved after an empty game.
const script = new Script(readFileSync(program, 'utf8'));
const programUrl = pathToFileURL(program).href;
process.argv = [process.execPath, program, 'circle', devNull];
process.once('beforeExit', () => {
  writeFileSync(join(folder, 'bin/program.cache'), script.createCachedData());
});
(script.runInThisContext() as Program)(createRequire(programUrl), programUrl);
