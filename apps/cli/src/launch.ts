#!/usr/bin/env node
// Starts the bundle of parlor.ts from the bytecode that the build saved, as compiling it would take
// longer than all the rest of start-up. Another version of Node declines the bytecode, and compiles.
import { createRequire } from 'node:module';

/** What the bundle is. It takes this file's URL for its own, to find the workers and the deck. */
export type Program = (require: NodeJS.Require, programUrl: string) => void;

// Importing one of Node's modules loads everything that it exports lazily, and requiring it does not.
const require = createRequire(import.meta.url);
const { readFileSync } = require('node:fs') as typeof import('node:fs');
const { Script } = require('node:vm') as typeof import('node:vm');

const program = new URL('program.js', import.meta.url);
const script = new Script(readFileSync(program, 'utf8'), {
  filename: program.href,
  cachedData: readFileSync(new URL('program.cache', import.meta.url)),
});
(script.runInThisContext() as Program)(require, import.meta.url);
