import { copyFileSync, readdirSync, rmSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { build, mergeConfig, type InlineConfig, type Rolldown } from 'vite';

export const ROOT: string = fileURLToPath(new URL('../../..', import.meta.url));

/** The file that has the licence of every library in a program. Vite writes it. */
export const NOTICES: string = 'THIRD-PARTY-NOTICES.txt';

const EXTENSIONS = { es: 'mjs', cjs: 'cjs' } as const;

export interface Bundle {
  /** The source file that starts the program. */
  readonly entry: string;
  readonly folder: string;
  /** Whether the packages are taken from their source or from their own builds. */
  readonly packages: 'source' | 'built';
  readonly format: keyof typeof EXTENSIONS;
}

/** Replaces `folder` with a program that needs only Node, in `folder`/bin. */
export async function bundle({ entry, folder, packages, format }: Bundle): Promise<void> {
  rmSync(folder, { recursive: true, force: true });
  const fileNames = `bin/[name].${EXTENSIONS[format]}`;
  const files = await follow(entry, packages, {
    write: true,
    outDir: folder,
    rolldownOptions: {
      // The libraries' comments are a third of what Node would have to read at each start.
      output: { format, entryFileNames: fileNames, chunkFileNames: fileNames, comments: false },
    },
  });

  // The Jumanji package looks for its deck one folder above its code.
  const modules = files.flatMap((file) => (file.type === 'chunk' ? file.moduleIds : []));
  if (modules.some((path) => /built-in-cards\.[jt]s$/.test(path))) {
    copyFileSync(join(ROOT, 'packages/jumanji/cards.dat'), join(folder, 'cards.dat'));
  }
}

/** Follows a program's imports, and gives the files of its bundle. Each `import()` starts a new one. */
export async function follow(
  entry: string,
  packages: Bundle['packages'],
  settings: InlineConfig['build'],
): Promise<Rolldown.RolldownOutput['output']> {
  const conditions = packages === 'source' ? ['parlor-source', 'node'] : ['node'];
  const usual: InlineConfig = {
    configFile: false,
    envDir: false,
    root: ROOT,
    logLevel: 'warn',
    ssr: { noExternal: true, resolve: { conditions } },
    build: {
      ssr: true,
      target: 'node20',
      write: false,
      license: { fileName: NOTICES },
      rolldownOptions: { input: [entry, ...workersBelow(dirname(entry))] },
    },
  };
  const { output } = (await build(
    mergeConfig(usual, { build: settings }),
  )) as Rolldown.RolldownOutput;
  return output;
}

/** A worker is started by its file name, so no import leads to it. */
function workersBelow(folder: string): string[] {
  return readdirSync(folder, { recursive: true, encoding: 'utf8' })
    .filter((path) => path.endsWith('-worker.ts'))
    .map((path) => join(folder, path));
}
