import { manifestOf, type Manifest } from './repository.js';
import { folderOf, type Variant } from './variants.js';

const TOOLS: readonly string[] = ['@types/node', 'fast-check', 'ts-node', 'typescript', 'vitest'];

/** The files that a submission has and the repository has not, by path. */
export function writtenFiles(
  name: string,
  variant: Variant,
  imported: ReadonlySet<string>,
): Map<string, string> {
  const [root, cli] = [manifestOf('.'), manifestOf('apps/cli')];
  const asJson = (value: object): string => `${JSON.stringify(value, null, 2)}\n`;
  const rootManifest = {
    ...root,
    name: `parlor-${name}`,
    description: variant.title,
    devDependencies: only(root.devDependencies, new Set(TOOLS)),
    ...{ bin: undefined, files: undefined, scripts: undefined },
  };
  const cliManifest = {
    ...cli,
    description: 'The main, and the console loop.',
    scripts: { build: 'tsc' },
    dependencies: only(cli.dependencies, imported),
    devDependencies: undefined,
  };
  return new Map([
    ['README.md', readme(name, variant)],
    ['makefile', makefile(name, variant, root)],
    ['package.json', asJson(rootManifest)],
    ['apps/cli/package.json', asJson(cliManifest)],
    ['apps/cli/tsconfig.json', asJson({ extends: '../../tsconfig.base.json' })],
  ]);
}

function only(versions: Manifest['dependencies'], wanted: ReadonlySet<string>): object {
  return Object.fromEntries(Object.entries(versions ?? {}).filter(([name]) => wanted.has(name)));
}

function readme(name: string, { title, about, targets, guide }: Variant): string {
  const commands = targets.map((target) => `${`make ${target.name}`.padEnd(12)}# ${target.does}`);
  const places = Object.entries({ [`${folderOf(name)}/main.ts`]: 'The main', ...guide });
  return `# ${title}

${about}

You need Node 20.19 or later, npm and make. The first \`make\` downloads the tools and libraries into
this folder.

\`\`\`sh
make        # builds
make test   # runs the tests
${commands.join('\n')}
\`\`\`

Flags go in \`ARGS\`, as in \`make run ARGS=--help\`.

## Where to read

${places.map(([path, what]) => `- ${what}: [${path}](${path})`).join('\n')}

The code under \`packages/\` does no I/O; \`apps/cli/src/console\` does it all. Tests lie beside the code.
`;
}

function makefile(name: string, { targets }: Variant, { packageManager }: Manifest): string {
  const runs = targets.map(
    ({ name, args }) => `${name}: $(MAIN)\n\t@node $(MAIN) ${args && `${args} `}$(ARGS)\n`,
  );
  return `MAIN := apps/cli/dist/variants/${name}/main.js
SOURCES := $(shell find apps/cli/src packages/*/src -name '*.ts')
PNPM := PATH="$$PWD/.tools/node_modules/.bin:$$PATH" pnpm
# Standard input and output belong to the game, also when "make run" has to build first.
ASIDE := </dev/null >&2

.PHONY: all test ${targets.map((target) => target.name).join(' ')} clean

all: $(MAIN)

test: node_modules/.installed
\tnode_modules/.bin/vitest run

${runs.join('\n')}
clean:
\trm -rf .tools node_modules */*/node_modules */*/dist

$(MAIN): node_modules/.installed $(SOURCES)
\t@$(PNPM) --recursive run build $(ASIDE) || { rm -f $@; false; }

node_modules/.installed:
\t@npm install --prefix .tools --no-save --no-audit --no-fund ${packageManager} $(ASIDE)
\t@$(PNPM) install --frozen-lockfile $(ASIDE)
\t@touch $@
`;
}
