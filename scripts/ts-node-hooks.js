// Node's module hooks, for TypeScript. They wait for nothing, so both ways of registering take them.
import { readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { create } from 'ts-node';

const tsNode = create({ project: fileURLToPath(new URL('../tsconfig.json', import.meta.url)) });

/** Our source imports a neighbour by the name that it has once compiled. */
export function resolve(specifier, context, next) {
  const isNeighbour = context.parentURL?.endsWith('.ts') && specifier.startsWith('.');
  return next(isNeighbour ? specifier.replace(/\.js$/, '.ts') : specifier, context);
}

export function load(url, context, next) {
  if (!url.endsWith('.ts')) return next(url, context);
  const path = fileURLToPath(url);
  try {
    const source = tsNode.compile(readFileSync(path, 'utf8'), path);
    return { format: 'module', source, shortCircuit: true };
  } catch (error) {
    // ts-node's own errors lose their text on the way out of Node's loader thread; plain ones keep it.
    throw error?.diagnosticText ? new Error(error.diagnosticText) : error;
  }
}
