// The commands of --build and --run.
import { randomUUID } from 'node:crypto';
import { existsSync, writeFileSync } from 'node:fs';
import { isAbsolute, join, posix } from 'node:path';
import { IS_WINDOWS } from '../support/platform.js';
import { findProgram, type Program } from '../run/program.js';
import { missingCommand } from './not-built.js';
import type { Project } from './project.js';
import { requireInterpreter } from './languages/script.js';
import { folderOf } from './sources.js';
import type { Builder } from './builder.js';

const SHELL_WORD = /^(cd|exec|exit|export|set|ulimit|for|if|while|case|echo|call|copy|:|\.)$/;
const OWN_FILE = /^\.[/\\]|^[\w/\\ -]+\.(py|[cm]?[jt]s|java|jar|exe|out|sh|awk|rb|pl)$/;

/** The grader's own commands. Either may be left to us. */
export interface Commands {
  readonly build?: string;
  readonly run?: string;
}

export function toolsNamedIn({ build, run }: Commands): string[] {
  return [build, run].flatMap((line) => (line ? new GivenCommand(line).tools : []));
}

/** A command line that the system's shell runs, in a student's copy. */
export class GivenCommand {
  readonly #words: readonly string[];

  constructor(readonly line: string) {
    const words = line.match(/"[^"]*"|'[^']*'|[^\s;&|()<>]+/g) ?? [];
    this.#words = words.map((word) => word.replace(/^(["'])(.*)\1$/, '$2'));
  }

  /** What it names on the grader's computer, which a sandbox must show. */
  get tools(): string[] {
    return this.#words.flatMap((word) => {
      if (isAbsolute(word)) return existsSync(word) && !/^\/(dev|proc)\b/.test(word) ? word : [];
      return (/^[\w.+-]+$/.test(word) && findProgram({ file: word })) || [];
    });
  }

  /** What it names among the student's files. */
  get ownFiles(): string[] {
    return this.#words.filter((word) => OWN_FILE.test(word) && !isAbsolute(word));
  }

  /** The shallowest of the student's folders in which the files that it names are. */
  folderIn(project: Project, builder: Builder): string | undefined {
    const folders = new Set([project.root, ...project.files.map((path) => folderOf({ path }))]);
    const isThere = (folder: string, file: string): boolean =>
      ['', '.exe'].some((ending) => existsSync(builder.pathOf(join(folder, file + ending))));
    return [...folders]
      .sort((one, other) => one.split('/').length - other.split('/').length)
      .find((folder) => this.ownFiles.every((file) => isThere(folder, file)));
  }

  /** Throws `NotBuilt` if it starts with a program that is not installed. */
  programIn(place: string, project: Project, builder: Builder): Program {
    const [first = ''] = this.#words;
    const folder = builder.pathOf(place);
    project.sources
      .filter(({ path }) => path === posix.join(place, first))
      .forEach(requireInterpreter);
    const isOurs = /^[\w.+-]+$/.test(first) || isAbsolute(first);
    if (isOurs && !SHELL_WORD.test(first) && !findProgram({ file: first, folder }))
      throw missingCommand(first);
    if (!IS_WINDOWS) return { file: '/bin/sh', args: ['-c', this.line], folder };
    // Only in a file does cmd take a line as it was typed.
    const file = join(builder.scratch.home, `${randomUUID()}.cmd`);
    writeFileSync(file, `@${this.line}\r\n`);
    return { file, args: [], folder };
  }
}
