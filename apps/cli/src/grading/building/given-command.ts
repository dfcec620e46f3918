// The commands of --build and --run.
import { randomUUID } from 'node:crypto';
import { existsSync, writeFileSync } from 'node:fs';
import { isAbsolute, join, posix } from 'node:path';
import { IS_WINDOWS } from '../../console/platform.js';
import { findProgram, type Program } from '../running/program.js';
import { missingCommand } from './not-built.js';
import type { Project } from './project.js';
import { requireInterpreter } from './script.js';
import { folderOf } from './sources.js';
import type { Workshop } from './workshop.js';

const SHELL_WORD = /^(cd|exec|exit|export|set|ulimit|for|if|while|case|echo|call|copy|:|\.)$/;
const OWN_FILE = /^\.[/\\]|^[\w/\\ -]+\.(py|[cm]?[jt]s|java|jar|exe|out|sh|awk|rb|pl)$/;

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
      return (/^[\w.+-]+$/.test(word) && findProgram({ file: word, args: [] })) || [];
    });
  }

  /** What it names among the student's files. */
  get ownFiles(): string[] {
    return this.#words.filter((word) => OWN_FILE.test(word) && !isAbsolute(word));
  }

  /** The shallowest of the student's folders in which the files that it names are. */
  folderIn(project: Project, shop: Workshop): string | undefined {
    const folders = new Set([project.root, ...project.files.map((path) => folderOf({ path }))]);
    const isThere = (folder: string, file: string): boolean =>
      ['', '.exe'].some((ending) => existsSync(shop.pathOf(join(folder, file + ending))));
    return [...folders]
      .sort((one, other) => one.split('/').length - other.split('/').length)
      .find((folder) => this.ownFiles.every((file) => isThere(folder, file)));
  }

  /** Throws `NotBuilt` if it starts with a program that is not installed. */
  programIn(place: string, project: Project, shop: Workshop): Program {
    const [first = ''] = this.#words;
    const folder = shop.pathOf(place);
    project.sources
      .filter(({ path }) => path === posix.join(place, first))
      .forEach(requireInterpreter);
    const isOurs = /^[\w.+-]+$/.test(first) || isAbsolute(first);
    if (isOurs && !SHELL_WORD.test(first) && !findProgram({ file: first, args: [], folder }))
      throw missingCommand(first);
    if (!IS_WINDOWS) return { file: '/bin/sh', args: ['-c', this.line], folder };
    // Only in a file does cmd take a line as it was typed.
    const file = join(shop.scratch.home, `${randomUUID()}.cmd`);
    writeFileSync(file, `@${this.line}\r\n`);
    return { file, args: [], folder };
  }
}
