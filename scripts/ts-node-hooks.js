// Node's module hooks, for TypeScript. They wait for nothing, so both ways of registering take them.
import { existsSync, readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { create } from 'ts-node';

const TYPESCRIPT = /\.tsx?$/;
const tsNode = create({ project: fileURLToPath(new URL('../tsconfig.json', import.meta.url)) });

/** Our source imports a neighbour by the name that it has once compiled. */
export function resolve(specifier, context, next) {
  if (!TYPESCRIPT.test(context.parentURL) || !specifier.startsWith('.'))
    return next(specifier, context);
  const sources = ['.ts', '.tsx'].map((ending) => specifier.replace(/\.js$/, ending));
  return next(
    sources.find((it) => existsSync(new URL(it, context.parentURL))) ?? specifier,
    context,
  );
}

export function load(url, context, next) {
  if (!TYPESCRIPT.test(url)) return next(url, context);
  const path = fileURLToPath(url);
  try {
    const source = tsNode.compile(readFileSync(path, 'utf8'), path);
    return { format: 'module', source, shortCircuit: true };
  } catch (error) {
    // ts-node's own errors lose their text on the way out of Node's loader thread; plain ones keep it.
    throw error?.diagnosticText ? new Error(error.diagnosticText) : error;
  }
}
