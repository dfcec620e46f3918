// What a checkout's packages export, as TypeScript declarations. To freeze a release:
//   node tests/released/declarations.js CHECKOUT > tests/released/COMMIT.txt
import { readdirSync, readFileSync } from 'node:fs';
import { join, relative, resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import ts from 'typescript';

/** The source of each entry that users may import. An `./internal` one makes no promise. */
function entriesOf(folder) {
  const manifest = JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8'));
  return Object.entries(manifest.private ? {} : manifest.exports)
    .filter(([name, target]) => target['parlor-source'] && !name.includes('internal'))
    .map(([, target]) => join(folder, target['parlor-source']));
}

/** One text, in which each file starts with a line such as `/// dice/src/index.d.ts`. */
export function declarationsOf(root) {
  const packages = resolve(root, 'packages');
  const entries = readdirSync(packages).flatMap((name) => entriesOf(join(packages, name)));
  const program = ts.createProgram(entries, {
    module: ts.ModuleKind.NodeNext,
    customConditions: ['parlor-source'],
    strict: true,
    declaration: true,
    emitDeclarationOnly: true,
    removeComments: true,
    noCheck: true,
  });
  const files = [];
  program.emit(undefined, (path, text) => {
    // TypeScript compares classes by their shape only if nothing in them is hidden.
    const shape = text.replace(/^ *#private;\r?\n|\bprotected /gm, '');
    files.push(`/// ${relative(packages, path).replaceAll('\\', '/')}\n${shape}`);
  });
  return files.sort().join('');
}

if (process.argv[1] === fileURLToPath(import.meta.url)) {
  process.stdout.write(declarationsOf(process.argv[2]));
}
