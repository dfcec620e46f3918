import { folderOf, manifestOf, type Manifest, type Variant } from './repository.js';

const TOOLS: readonly string[] = ['@types/node', 'fast-check', 'ts-node', 'typescript', 'vitest'];

const BOOT = 'node scripts/boot.js';
const BUILD = `${BOOT} in-each-package build`;
const TEST = `${BOOT} vitest run`;

/** The files that a submission has and the repository has not, by path. */
export function writtenFiles(name: string, variant: Variant): Map<string, string> {
  const root = manifestOf('.');
  const manifest = {
    ...root,
    name: `parlor-${name}`,
    description: variant.title,
    devDependencies: only(root.devDependencies, TOOLS),
    scripts: npmScripts(name, variant),
    ...{ bin: undefined, files: undefined },
  };
  return new Map([
    ['README.md', readme(name, variant)],
    ['makefile', makefile(name, variant)],
    ['package.json', asJson(manifest)],
  ]);
}

export function asJson(value: object): string {
  return `${JSON.stringify(value, null, 2)}\n`;
}

/** The dependencies that are `wanted`. */
export function only(versions: Manifest['dependencies'], wanted: readonly string[]): object {
  return Object.fromEntries(
    Object.entries(versions ?? {}).filter(([name]) => wanted.includes(name)),
  );
}

/** The same work as the makefile's, for those with no make. The main runs from its source. */
function npmScripts(name: string, { targets }: Variant): object {
  const runs = targets.map(({ name: target, args }) => [
    target === 'run' ? 'start' : target,
    `${BOOT} ts-node ${folderOf(name)}/main.ts ${args}`.trimEnd(),
  ]);
  return { build: BUILD, test: TEST, ...Object.fromEntries(runs) } as object;
}

function readme(name: string, { title, about, targets, guide }: Variant): string {
  const commands = targets.map(({ name, does }) => {
    const withNpm = name === 'run' ? 'npm start' : `npm run ${name}`;
    return `| \`make ${name}\` | \`${withNpm}\` | ${does} |`;
  });
  const places = Object.entries({ [`${folderOf(name)}/main.ts`]: 'The main', ...guide });
  return `# ${title}

${about}

You need Node 20.19 or later, and npm. The first of these that you run downloads the tools and libraries
into this folder. The libraries' licences are in THIRD-PARTY-NOTICES.txt.

| With make | Without, as on Windows | What it does |
| --- | --- | --- |
| \`make\` | \`npm run build\` | builds |
| \`make test\` | \`npm test\` | runs the tests |
${commands.join('\n')}

Give flags as in \`make run ARGS=--help\` or \`npm start -- --help\`. In PowerShell, type \`npm.cmd\` for \`npm\`.

## Where to read

${places.map(([path, what]) => `- ${what}: [${path}](${path})`).join('\n')}

The code under \`packages/\` does no I/O; \`apps/cli/src/console\` does it all. Tests lie beside the code.
`;
}

function makefile(name: string, { targets }: Variant): string {
  const runs = targets.map(
    ({ name, args }) => `${name}: $(MAIN)\n\t@node $(MAIN) ${args && `${args} `}$(ARGS)\n`,
  );
  return `MAIN := apps/cli/dist/variants/${name}/main.js
SOURCES := $(shell find apps/cli/src packages/*/src -name '*.ts')

.PHONY: all test ${targets.map((target) => target.name).join(' ')} clean

all: $(MAIN)

test:
\t${TEST}

${runs.join('\n')}
clean:
\trm -rf .tools node_modules */*/node_modules */*/dist

# Standard input and output belong to the game, also when "make run" has to build first.
$(MAIN): $(SOURCES)
\t@${BUILD} </dev/null >&2 || { rm -f $@; false; }
`;
}
