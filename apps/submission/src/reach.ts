import { dirname, join } from 'node:path/posix';
import ts from 'typescript';
import { readText } from './repository.js';

const NAMED = /^(?:import|export) (type )?\{([^}]*)\} from '(.*)';\n/gm;

/** One name in a statement such as `export { a, type B as C } from './a.js'`. */
interface Binding {
  readonly specifier: string;
  readonly text: string;
  /** Its name in the file that it comes from, and here. */
  readonly there: string;
  readonly here: string;
}

/**
 * The source that some files lead to. An index that only passes names on is not followed whole:
 * each name that is wanted leads to its own file, and the index is cut down to those names.
 */
export class Reach {
  /** Each file, with the text that a zip should have. */
  readonly files: Map<string, string> = new Map();
  /** The packages that each file imports, ours and others'. */
  readonly imported: Map<string, Set<string>> = new Map();

  /** Adds a file, and all that it imports. Of an index, only `names` are taken, if there are any. */
  add(path: string, names: readonly string[] = []): void {
    const text = readText(path);
    const bindings = bindingsIn(text);
    if (isPlainIndex(path, text)) {
      const wanted = bindings.filter(({ here }) => names.length === 0 || names.includes(here));
      const kept = new Set(
        [...bindingsIn(this.files.get(path) ?? ''), ...wanted].map(({ here }) => here),
      );
      this.files.set(path, asIndex(bindings.filter(({ here }) => kept.has(here))));
      for (const { specifier, there } of wanted) this.#follow(path, specifier, [there]);
    } else if (!this.files.has(path)) {
      this.files.set(path, text);
      for (const { fileName } of ts.preProcessFile(text).importedFiles) {
        const wanted = bindings.flatMap(({ specifier, there }) =>
          specifier === fileName ? there : [],
        );
        this.#follow(path, fileName, wanted);
      }
    }
  }

  #follow(from: string, specifier: string, names: readonly string[]): void {
    if (specifier.startsWith('.'))
      return this.add(join(dirname(from), specifier.replace(/js$/, 'ts')), names);
    const [, library = '', entry = ''] = /^((?:@[^/]+\/)?[^/]+)(.*)/.exec(specifier) ?? [];
    this.imported.set(from, (this.imported.get(from) ?? new Set<string>()).add(library));
    if (library.startsWith('@parlor/'))
      this.add(`${library.replace('@parlor', 'packages')}/src${entry}/index.ts`, names);
  }
}

function isPlainIndex(path: string, text: string): boolean {
  const rest = text.replace(NAMED, '').replace(/\/\/.*/g, '');
  return path.endsWith('/index.ts') && rest.trim() === '';
}

/** A statement for each file that the bindings come from. */
function asIndex(bindings: readonly Binding[]): string {
  return Array.from(new Set(bindings.map(({ specifier }) => specifier)), (file) => {
    const names = bindings.filter(({ specifier }) => specifier === file).map(({ text }) => text);
    return `export { ${names.join(', ')} } from '${file}';\n`;
  }).join('');
}

function bindingsIn(source: string): Binding[] {
  return [...source.matchAll(NAMED)].flatMap(([, type = '', list = '', specifier = '']) =>
    (list.match(/\w[\w ]*\w|\w/g) ?? []).map((text) => {
      const [there = '', here = there] = text.replace(/^type /, '').split(' as ');
      return { specifier, text: type + text, there, here };
    }),
  );
}
