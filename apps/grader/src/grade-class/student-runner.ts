import { overhearing, type Interaction, type Runner } from '@parlor/checks';
import { realpathSync, rmSync, writeFileSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { isNotFound, NotBuilt } from '../build/not-built.js';
import type { Project } from '../build/project.js';
import { isWithin } from '../support/paths.js';
import type { Program } from '../run/program.js';
import { runnerOf } from '../run/runner.js';
import type { Scratch } from '../build/builder.js';

/** Runs a student's program in their copy. Throws `NotBuilt` if it does not start. */
export function studentRunner(program: Program, project: Project, scratch: Scratch): Runner {
  const run = runnerOf(program);
  return (interaction, { files = {}, ...options }) => {
    // A check's file goes where the program runs, and in the place of any of that name that it came with.
    for (const [name, text] of Object.entries(files)) {
      const own = project.files.filter(
        (path) => basename(path).toLowerCase() === name.toLowerCase(),
      );
      plant(join(program.folder ?? scratch.copy, name), text, scratch);
      for (const path of own) plant(join(scratch.copy, path), text, scratch);
    }
    return run(onlyIfItStarts(interaction), options);
  };
}

/** This writes from outside the sandbox, so it follows no link that the program has made. */
function plant(path: string, text: string, { root }: Scratch): void {
  if (!isWithin(root, realpathSync(dirname(path))))
    throw new Error('Its folder has become a link.');
  rmSync(path, { recursive: true, force: true });
  writeFileSync(path, text, { flag: 'wx' });
}

/** What cannot start here, as for want of its interpreter, may be right all the same. */
function onlyIfItStarts<Seen>(interaction: Interaction<Seen>): Interaction<Seen> {
  let hasPrinted = false;
  return overhearing(interaction, (_, heard) => {
    hasPrinted ||= heard.output !== '';
    const isMissing = heard.kind === 'crashed' && isNotFound(heard.exitCode) && !hasPrinted;
    if (heard.kind === 'not-started' || isMissing)
      throw new NotBuilt(
        'missing tool',
        'It could not be started on the computer that checked it.',
        heard.errors.trim() || heard.reason,
      );
  });
}
