import type { Heard, Visit } from '@parlor/checks';
import { join } from 'node:path';
import { DiskQuota } from '../running/disk-quota.js';
import type { Limits } from '../running/limits.js';
import type { Program } from '../running/program.js';
import { runnerOf } from '../running/runner.js';
import { sandboxAround, type Sandbox } from '../running/sandbox.js';
import type { Scratch } from '../scratch.js';
import { brokenTool, missingTool, NotBuilt } from './not-built.js';
import { TOOLS, type Toolbox, type ToolId } from './toolbox.js';

const BUILD_SECONDS = 120;
const MOST_ERROR_LINES = 20;
const MOST_LINE_LENGTH = 300;

/** How one command of a build went. */
export interface Step {
  readonly isOk: boolean;
  readonly exitCode: number | undefined;
  /** Its first errors, or else how it ended. */
  readonly errors: string;
}

/** What the grader's computer has, and allows. */
export interface Computer {
  readonly toolbox: Toolbox;
  readonly limits: Limits;
  readonly sandbox?: Sandbox;
  readonly runsAsNobody?: boolean;
}

/** Where one submission is built and run, within the limits. */
export class Workshop {
  /** What was done that the student might not expect. */
  readonly notes: string[] = [];
  readonly #toolbox: Toolbox;
  readonly #sandbox: string[] | undefined;
  readonly #limits: Limits;
  readonly #disk: DiskQuota;
  #secondsLeft: number = BUILD_SECONDS;

  constructor(
    readonly scratch: Scratch,
    { toolbox, limits, sandbox }: Computer,
  ) {
    this.#toolbox = toolbox;
    this.#limits = limits;
    this.#disk = new DiskQuota(scratch.root);
    this.#sandbox = sandbox && sandboxAround(sandbox, scratch.root);
  }

  /** The full path of something in the student's copy. */
  pathOf(path: string): string {
    return join(this.scratch.copy, path);
  }

  has(id: ToolId): boolean {
    return this.#toolbox[id] !== undefined;
  }

  tool(id: ToolId): string {
    const path = this.#toolbox[id];
    if (path === undefined) throw missingTool(id);
    return path;
  }

  confine(program: Program, kind: keyof Limits['mebibytes'] = 'program'): Program {
    const mebibytes = this.#limits.mebibytes[kind];
    return { ...program, confinement: { mebibytes, disk: this.#disk, sandbox: this.#sandbox } };
  }

  /** Runs a command to its end, with at most `share` of the build's time. */
  async step(command: Program, { input = '', share = 1 } = {}): Promise<Step> {
    function* visit(): Visit<Heard> {
      return yield { kind: 'finish', input };
    }
    const timeout = Math.ceil(Math.min(this.#secondsLeft, share * BUILD_SECONDS));
    const heard = await runnerOf(this.confine(command, 'build'))(visit(), { timeout });
    const excess = this.#disk.check([]);
    if (excess) throw new NotBuilt('fail', `Its build was stopped. ${excess}`);
    this.#secondsLeft -= heard.seconds;
    if (this.#secondsLeft <= 0)
      throw new NotBuilt('cannot-tell', `Its build took over ${BUILD_SECONDS} s, and was stopped.`);
    const exitCode = 'exitCode' in heard ? heard.exitCode : undefined;
    const printed = firstErrors(heard.errors.trim() || heard.output.trim());
    const ending = 'reason' in heard && (exitCode === undefined || !printed) ? heard.reason : '';
    return { isOk: heard.kind === 'exited', exitCode, errors: `${printed}\n${ending}`.trim() };
  }

  /** The failure to throw. The student is blamed only if the tool works on a program that is right. */
  async blame(id: ToolId, reason: string, { errors }: Step): Promise<NotBuilt> {
    const command = { file: this.tool(id), args: TOOLS[id].trial, folder: this.scratch.home };
    const trial = await this.step(command, { input: 'int main(void) { return 0; }\n' });
    return trial.isOk ? new NotBuilt('fail', reason, errors) : brokenTool(id, trial.errors);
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
