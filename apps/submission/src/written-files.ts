// The files that a zip has and the workspace has not.
import { placeOf } from './layout.js';
import { folderOf, manifestOf, readText, type Variant } from './repository.js';

/** A package from npm, and a file of the workspace that imports it. */
export interface Import {
  readonly library: string;
  readonly by: string;
}

/** Vite is what Vitest runs on, so it too is held to the version that we test. */
const TOOLS: readonly Import[] = [
  ...['@types/node', 'fast-check', 'typescript', 'vitest'].map((library) => ({ library, by: '.' })),
  { library: 'vite', by: 'apps/cli' },
];

const VITEST_CONFIG = `export default { test: { dir: 'test', setupFiles: ['test/support/seed.js'], testTimeout: 120_000 } };`;

export function writtenFiles(
  name: string,
  variant: Variant,
  imports: readonly Import[],
): Map<string, string> {
  return new Map([
    ['README.md', readme(name, variant)],
    ['makefile', makefile(variant)],
    ['package.json', JSON.stringify(manifest(name, variant, imports), null, 2)],
    ['tsconfig.json', JSON.stringify(compilerSettings(), null, 2)],
    ['vitest.config.js', VITEST_CONFIG],
  ]);
}

function manifest(name: string, variant: Variant, imports: readonly Import[]): object {
  const { version, license, engines } = JSON.parse(readText('package.json')) as Record<
    string,
    unknown
  >;
  const inProgram = imports.filter(({ by }) => placeOf(by, name, variant).startsWith('src/'));
  const types = inProgram.map(({ library, by }) => ({ library: `@types/${library}`, by }));
  const runs = variant.targets.map(({ name: target, args }): [string, string] => [
    target === 'run' ? 'start' : target,
    `node build.js && node dist/main.js ${args}`.trimEnd(),
  ]);
  return {
    name: `parlor-${name}`,
    version,
    description: variant.title,
    license,
    private: true,
    type: 'module',
    engines,
    scripts: {
      build: 'node build.js',
      test: 'node build.js && vitest run',
      ...Object.fromEntries(runs),
    },
    dependencies: versionsOf(inProgram),
    devDependencies: versionsOf([...TOOLS, ...types]),
  };
}

/** Each as the package that imports it has it. One that it does not list is left out. */
function versionsOf(imports: readonly Import[]): object {
  const versions = imports.map(({ library, by }) => {
    const { dependencies, devDependencies } = manifestOf(by.split('/', 2).join('/'));
    return [library, { ...dependencies, ...devDependencies }[library]] as const;
  });
  return Object.fromEntries(versions.filter(([, version]) => version).sort());
}

function compilerSettings(): object {
  const { compilerOptions } = JSON.parse(readText('tsconfig.base.json')) as {
    compilerOptions: object;
  };
  const ofWorkspace = { customConditions: undefined, declaration: undefined };
  return {
    compilerOptions: { ...compilerOptions, ...ofWorkspace, rootDir: 'src', outDir: 'dist' },
    include: ['src'],
  };
}

function readme(name: string, variant: Variant): string {
  const { title, about, targets, guide } = variant;
  const commands = targets.map(({ name, does }) => {
    const withNpm = name === 'run' ? 'npm start' : `npm run ${name}`;
    return `| \`${withNpm}\` | \`make ${name}\` | ${does} |`;
  });
  const places = Object.entries({ [`${folderOf(name)}/main.ts`]: 'The main', ...guide }).map(
    ([path, what]) => [placeOf(path, name, variant), what],
  );
  return `# ${title}

${about}

You need Node 20.19 or later, and npm. The first of these that you run downloads the libraries into this
folder. Their licences are in THIRD-PARTY-NOTICES.txt.

| With npm | With make | What it does |
| --- | --- | --- |
| \`npm run build\` | \`make\` | builds |
| \`npm test\` | \`make test\` | runs the tests |
${commands.join('\n')}

Give flags as in \`npm start -- --help\` or \`make run ARGS=--help\`. In PowerShell, type \`npm.cmd\` for \`npm\`.

## Where to read

${places.map(([path, what]) => `- ${what}: [${path}](${path})`).join('\n')}

\`src/lib\` has what is not particular to this game, such as reading lines safely. The tests are in \`test\`.
`;
}

function makefile({ targets }: Variant): string {
  const runs = targets.map(
    ({ name, args }) => `${name}: all\n\t@node dist/main.js ${args && `${args} `}$(ARGS)\n`,
  );
  return `.PHONY: all test ${targets.map(({ name }) => name).join(' ')} clean

all:
\t@node build.js

test:
\tnpm test

${runs.join('\n')}
clean:
\trm -rf node_modules dist
`;
}
