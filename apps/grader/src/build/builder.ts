import type { Heard, Interaction } from '@parlor/checks';
import { listWords } from '@parlor/input';
import { cpSync, mkdirSync, renameSync } from 'node:fs';
import { join } from 'node:path';
import { DiskQuota } from '../run/disk-quota.js';
import { findProgram, type Program } from '../run/program.js';
import { runnerOf } from '../run/runner.js';
import { sandboxAround, type Sandbox } from '../run/sandbox.js';
import { removeScratchFolder } from '../support/scratch.js';
import { computerLacks, NotBuilt } from './not-built.js';

const BUILD_SECONDS = 120;
const MOST_ERROR_LINES = 20;
const MOST_LINE_LENGTH = 300;

/** How one command of a build went. */
export interface BuildStep {
  readonly isOk: boolean;
  readonly exitCode: number | undefined;
  /** Its first errors, or else how it ended. */
  readonly errors: string;
}

/** A program that a language needs. */
export interface Tool {
  readonly id: string;
  readonly title: string;
  /** The first that is installed is used. */
  readonly names: readonly string[];
  /** Arguments with which it must succeed, given an empty `main` as its input. */
  readonly trial: readonly string[];
  /** Gives its real path, if what is on the PATH may not be that. */
  readonly locate?: (onPath: string | undefined) => string | undefined;
}

/** Something that an older version of a language lacks, and how that shows. */
export interface Feature {
  readonly name: string;
  readonly since: string;
  readonly sign: RegExp;
}

/** What the grader's computer has, and allows. */
export interface Computer {
  /** The path of each tool that is installed, by its id. */
  readonly toolbox: Readonly<Record<string, string>>;
  readonly limits: Limits;
  readonly sandbox?: Sandbox;
  /** Who runs students' code, if not the grader. */
  readonly user?: number;
}

/** What one student may use. The memory is that of all their processes together. */
export interface Limits {
  readonly minutes: number;
  readonly mebibytes: Readonly<Record<'build' | 'program', number>>;
}

export const USUAL_LIMITS: Limits = { minutes: 30, mebibytes: { build: 2048, program: 1024 } };

/** One student's scratch space. Nothing else can be written to. */
export interface Scratch {
  readonly root: string;
  /** Their files. */
  readonly copy: string;
  /** Their home, their temporary files and what we compile. */
  readonly home: string;
}

/** Lays one out in an empty folder. */
export function scratchIn(root: string): Scratch {
  const scratch = { root, copy: join(root, 'copy'), home: join(root, 'home') };
  for (const folder of [scratch.copy, scratch.home]) mkdirSync(folder);
  return scratch;
}

export function findTools(tools: readonly Tool[]): Computer['toolbox'] {
  const found = tools.flatMap(({ id, names, locate }) => {
    const onPath = names.map((file) => findProgram({ file })).find(Boolean);
    const path = locate ? locate(onPath) : onPath;
    return path ? [[id, path] as const] : [];
  });
  return Object.fromEntries(found);
}

/** Builds and runs one submission, within the limits. */
export class Builder {
  /** What was done that the student might not expect. */
  readonly notes: string[] = [];
  readonly #computer: Computer;
  readonly #sandbox: string[] | undefined;
  readonly #disk: DiskQuota;
  #secondsLeft: number = BUILD_SECONDS;
  readonly #begun: Promise<unknown>[] = [];
  #copies: number = 0;

  constructor(
    readonly scratch: Scratch,
    computer: Computer,
  ) {
    this.#computer = computer;
    this.#disk = new DiskQuota(scratch.root);
    this.#sandbox = computer.sandbox && sandboxAround(computer.sandbox, scratch.root);
  }

  /** The full path of something in the student's copy. */
  pathOf(path: string): string {
    return join(this.scratch.copy, path);
  }

  /** A builder with a copy of the student's files as they are now, which a makefile cannot change. */
  onCopy(): Builder {
    const copy = join(this.scratch.root, `copy-${++this.#copies}`);
    cpSync(this.scratch.copy, copy, {
      recursive: true,
      verbatimSymlinks: true,
      preserveTimestamps: true,
    });
    return new Builder({ ...this.scratch, copy }, this.#computer);
  }

  /** Gives a function that puts the student's files back as they are now. */
  keepCopy(): () => void {
    const kept = this.onCopy().scratch.copy;
    return () => {
      removeScratchFolder(this.scratch.copy);
      renameSync(kept, this.scratch.copy);
    };
  }

  /** Work that nothing may be waiting for, until `finish`. If it fails, it gives nothing. */
  meanwhile<Built>(work: () => Promise<Built>): Promise<Built | undefined> {
    const settled = work().catch(() => undefined);
    this.#begun.push(settled);
    return settled;
  }

  async finish(): Promise<void> {
    await Promise.all(this.#begun);
  }

  has({ id }: Tool): boolean {
    return this.#computer.toolbox[id] !== undefined;
  }

  pathTo({ id, title, names }: Tool): string {
    const path = this.#computer.toolbox[id];
    if (path === undefined) throw computerLacks(`has no ${title} (${listWords(names)})`);
    return path;
  }

  confine(program: Program, kind: keyof Limits['mebibytes'] = 'program'): Program {
    const mebibytes = this.#computer.limits.mebibytes[kind];
    return { ...program, confinement: { mebibytes, disk: this.#disk, sandbox: this.#sandbox } };
  }

  /** Runs a command to its end. One that `isOptional`, as we have another way, gets half the time and may be stopped. */
  async step(command: Program, { input = '', isOptional = false } = {}): Promise<BuildStep> {
    function* interaction(): Interaction<Heard> {
      return yield { kind: 'finish', input };
    }
    const timeout = Math.ceil(Math.min(this.#secondsLeft, BUILD_SECONDS / (isOptional ? 2 : 1)));
    const heard = await runnerOf(this.confine(command, 'build'))(interaction(), { timeout });
    const excess = this.#disk.check([]);
    if (excess) throw new NotBuilt('does not build', `Its build was stopped. ${excess}`);
    this.#secondsLeft -= heard.seconds;
    if (this.#secondsLeft <= 0)
      throw new NotBuilt(
        'our limit or fault',
        `Its build took over ${BUILD_SECONDS} s, and was stopped.`,
      );
    const exitCode = 'exitCode' in heard ? heard.exitCode : undefined;
    if (heard.kind === 'crashed' && exitCode === undefined && !isOptional)
      throw new NotBuilt('our limit or fault', `Its build was stopped. ${heard.reason}`);
    const printed = firstErrors(heard.errors.trim() || heard.output.trim());
    const ending = 'reason' in heard && (exitCode === undefined || !printed) ? heard.reason : '';
    return { isOk: heard.kind === 'exited', exitCode, errors: `${printed}\n${ending}`.trim() };
  }

  /** Throws `NotBuilt` if `text` shows a feature that came after this computer's version of a tool. */
  async requireFeatures(tool: Tool, features: readonly Feature[], text: string): Promise<void> {
    const used = features.filter(({ sign }) => sign.test(text));
    if (used.length === 0) return;
    const command = { file: this.pathTo(tool), args: tool.trial, folder: this.scratch.home };
    const [ours = ''] = /\d+(\.\d+)*/.exec((await this.step(command)).errors) ?? [];
    const lacking = used.find(
      ({ since }) => since.localeCompare(ours, 'en', { numeric: true }) > 0,
    );
    if (!lacking) return;
    const lack = `has version ${ours} of its ${tool.title}, and ${lacking.name} came in ${lacking.since}`;
    throw computerLacks(
      lack,
      text
        .split('\n')
        .find((line) => lacking.sign.test(line))
        ?.trim(),
    );
  }

  /** The failure to throw. A tool that fails even on a right program is as good as missing. */
  async failureOf(tool: Tool, reason: string, { errors }: BuildStep): Promise<NotBuilt> {
    const command = { file: this.pathTo(tool), args: tool.trial, folder: this.scratch.home };
    const trial = await this.step(command, { input: 'int main(void) { return 0; }\n' });
    return trial.isOk
      ? new NotBuilt('does not build', reason, errors)
      : computerLacks(`has a ${tool.title} that does not work`, trial.errors);
  }
}

/** Warnings may come by the hundred before the first error. */
function firstErrors(printed: string): string {
  const lines = printed.split(/\r?\n/);
  const first = lines.findIndex((line) => /\berror:|undefined reference|\*\*\*/.test(line));
  const start = first < MOST_ERROR_LINES / 2 ? 0 : first - 1;
  const shown = lines.slice(start, start + MOST_ERROR_LINES);
  const cut = (line: string): string =>
    line.length > MOST_LINE_LENGTH ? `${line.slice(0, MOST_LINE_LENGTH)}…` : line;
  return [...shown.map(cut), ...(start + shown.length < lines.length ? ['…'] : [])].join('\n');
}
