// What a file of ours imports, and the same file with other paths in its imports.
import { dirname, join } from 'node:path/posix';
import ts from 'typescript';
import { readText } from './repository.js';

/** One statement such as `import { a, type B as C } from './a.js'`, or `export`. */
const NAMED = /^(import|export) (type )?\{([^}]*)\} from '(.*)';\n/gm;
/** The path in any other kind of import, and in the address of a data file. */
const OTHER_PATH =
  /(?<=^import '|^import (?!(?:type )?\{).* from '|\bimport\('|new URL\(')(?:\.|@parlor\/)[^']*/gm;

/** One name of a statement: what it is called in the file that it comes from, and here. */
interface Binding {
  readonly file: string;
  readonly there: string;
  readonly here: string;
  readonly isType: boolean;
}

/**
 * Gives the text of a file with each import going straight to the file that has the name, and not
 * through an index. `pathTo` is asked how to spell each file of ours that it needs.
 */
export function relinked(path: string, pathTo: (file: string) => string): string {
  const text = readText(path).replace(OTHER_PATH, (specifier) => pathTo(fileOf(specifier, path)));
  return text.replace(NAMED, (statement, verb: string, ...[, , specifier]: string[]) => {
    if (!isOurs(specifier ?? '')) return statement;
    const bindings = bindingsIn(statement, path).map(atItsSource);
    return Array.from(new Set(bindings.map(({ file }) => file)), (file) => {
      const own = bindings.filter((it) => it.file === file);
      const areTypes = own.every(({ isType }) => isType);
      const names = own.map(
        ({ there, here, isType }) =>
          `${isType && !areTypes ? 'type ' : ''}${there}${here === there ? '' : ` as ${here}`}`,
      );
      return `${verb} ${areTypes ? 'type ' : ''}{ ${names.join(', ')} } from '${pathTo(file)}';\n`;
    }).join('');
  });
}

/** The packages from npm that a file imports. */
export function librariesOf(path: string): string[] {
  const specifiers = ts.preProcessFile(readText(path)).importedFiles.map((it) => it.fileName);
  return specifiers
    .filter((specifier) => !isOurs(specifier) && !specifier.startsWith('node:'))
    .map((specifier) => specifier.replace(/^((?:@[^/]+\/)?[^/]+).*/, '$1'));
}

function isOurs(specifier: string): boolean {
  return /^(\.|@parlor\/)/.test(specifier);
}

function fileOf(specifier: string, from: string): string {
  const [, name, entry] = /^@parlor\/([^/]+)(.*)/.exec(specifier) ?? [];
  if (name) return `packages/${name}/src${entry}/index.ts`;
  return join(dirname(from), specifier.replace(/\.js$/, '.ts'));
}

function bindingsIn(source: string, path: string): Binding[] {
  return [...source.matchAll(NAMED)].flatMap(([, , type, list = '', specifier = '']) =>
    (list.match(/\w[\w ]*\w|\w/g) ?? []).map((text) => {
      const [there = '', here = there] = text.replace(/^type /, '').split(' as ');
      return { file: fileOf(specifier, path), there, here, isType: !!type || /^type /.test(text) };
    }),
  );
}

/** Follows a name through any files that only pass it on. */
function atItsSource(binding: Binding): Binding {
  const exports = readText(binding.file)
    .match(NAMED)
    ?.filter((it) => it.startsWith('export'));
  const passedOn = bindingsIn(exports?.join('') ?? '', binding.file).find(
    ({ here }) => here === binding.there,
  );
  return passedOn
    ? atItsSource({ ...binding, file: passedOn.file, there: passedOn.there })
    : binding;
}
