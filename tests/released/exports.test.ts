// A program written against a release keeps compiling. The .txt files here are never edited.
import { readdirSync, readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import ts from 'typescript';
import { expect, test } from 'vitest';
import { declarationsOf } from './declarations.js';

const ROOT = fileURLToPath(new URL('../..', import.meta.url)).replaceAll('\\', '/');
const RELEASES = readdirSync(new URL('.', import.meta.url)).filter((name) => name.endsWith('.txt'));
const OPTIONS = { module: ts.ModuleKind.NodeNext, strict: true, skipLibCheck: true, types: [] };
const current = declarationsOf(ROOT);

// A fighter can be made only by extending `Character`, so an old program's fighters have its new methods.
const INHERITED = 'damageSince(start: Condition): number;';
const frozen = (name) =>
  readFileSync(new URL(name, import.meta.url), 'utf8').replace(
    /abstract class Character .*\{/,
    `$& ${INHERITED}`,
  );

/** Declarations as files that seem to lie in each package, in a folder called `side`. */
function asFiles(declarations, side) {
  return declarations
    .split(/^\/\/\/ /m)
    .slice(1)
    .map((file) => [
      `${ROOT}packages/${file.split('\n', 1)[0].replace('/src/', `/${side}/`)}`,
      `/// ${file}`.replace(/@parlor\/([\w-]+)/g, `${ROOT}packages/$1/${side}/index.js`),
    ]);
}

const onDisk = new Map();

function compile(files) {
  const host = ts.createCompilerHost(OPTIONS);
  const { getSourceFile, fileExists } = host;
  host.fileExists = (path) => files.has(path) || fileExists(path);
  host.directoryExists = undefined;
  host.getSourceFile = (path, version) => {
    if (files.has(path)) return ts.createSourceFile(path, files.get(path), version);
    if (!onDisk.has(path)) onDisk.set(path, getSourceFile(path, version));
    return onDisk.get(path);
  };
  return ts.createProgram([...files.keys()], OPTIONS, host);
}

/** A line that compiles only if the export can still be used as it could. */
function useOf({ name, flags, declarations }) {
  if (flags & ts.SymbolFlags.Value) return `((): typeof Old.${name} => New.${name})();`;
  const names = declarations[0].typeParameters?.map(({ name }) => name.text).join();
  const generic = names ? `<${names},>` : '';
  const [old, now] = ['Old', 'New'].map((side) => `${side}.${name}${names ? `<${names}>` : ''}`);
  // Users both make values of a type and read them.
  return `${generic}(made: ${old}, read: Required<${now}>): [${now}, Required<${old}>] => [made, read];`;
}

/** The released names that `declarations` has dropped or changed. */
function broken(released, declarations) {
  const files = new Map([...asFiles(released, 'old'), ...asFiles(declarations, 'new')]);
  const program = compile(files);
  const checker = program.getTypeChecker();
  const uses = [...files.keys()]
    .filter((path) => /\/old\/(suite\/)?index\.d\.ts$/.test(path))
    .map((path) => {
      const entry = checker.getSymbolAtLocation(program.getSourceFile(path));
      const specifier = path.replace('.d.ts', '.js');
      const lines = [
        `import * as Old from '${specifier}';`,
        `import * as New from '${specifier.replace(/old(?=(\/suite)?\/index.js$)/, 'new')}';`,
        ...checker.getExportsOfModule(entry).map((exported) => {
          const { flags, declarations } = checker.getAliasedSymbol(exported);
          return useOf({ name: exported.name, flags, declarations });
        }),
      ];
      return [path.replace('.d.ts', '.uses.ts'), lines.join('\n')];
    });

  const withUses = compile(new Map([...files, ...uses]));
  const names = uses.flatMap(([path, text]) =>
    withUses.getSemanticDiagnostics(withUses.getSourceFile(path)).map(({ file, start }) => {
      const line = text.split('\n')[file.getLineAndCharacterOfPosition(start).line];
      return /Old\.(\w+)/.exec(line)?.[1] ?? line;
    }),
  );
  return [...new Set(names)];
}

test.each(RELEASES)('every export of %s is still there, with a type that fits', (release) => {
  expect(broken(frozen(release), current)).toEqual([]);
});

test('it notices an export that goes, a new argument, and a changed member', () => {
  const released = frozen(RELEASES[0]);
  const changed = released
    .replace('export { shuffled }', 'export {}')
    .replace('solves(guess: string,', 'solves(extra: number, guess: string,')
    .replace('readonly isLeaving?: boolean;', '')
    .replace('readonly players: number;', 'readonly players: number; readonly seats: number;')
    .replace('enqueue(item: T): void;', '');
  expect(broken(released, changed)).toEqual(
    expect.arrayContaining([
      'shuffled',
      'solves',
      'Reply',
      'JumanjiSimulationOptions',
      'LinkedQueue',
    ]),
  );
});
