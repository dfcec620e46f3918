import spawnThroughCmd from 'cross-spawn';
import {
  spawn,
  spawnSync,
  type ChildProcess,
  type ChildProcessWithoutNullStreams,
} from 'node:child_process';
import { randomUUID } from 'node:crypto';
import { join } from 'node:path';
import { IS_WINDOWS } from '../support/platform.js';
import { activityOf, type Activity } from './activity.js';
import { confined } from './confinement.js';
import { onFixedClock } from './fixed-clock.js';
import { killAll, killIfThere, processesMarked } from './marked-processes.js';
import { allProcesses } from './proc.js';
import { batchFileOf, type Program } from './program.js';
import { unbuffered } from './unbuffered.js';

const MARK = 'PARLOR_CHECK';

/** A program, started, and the processes that it starts in turn. */
export class ProcessFamily {
  readonly leader: ChildProcessWithoutNullStreams;
  readonly #mark: string = randomUUID();
  readonly #older: ReadonlySet<string> = new Set(allProcesses());
  readonly #isSandboxed: boolean;
  /** The process that last read the input. It is nearly always the next to. */
  #reader: string | undefined;

  constructor(given: Program) {
    const program = confined(onFixedClock(unbuffered(given)));
    this.#isSandboxed = program.confinement?.sandbox !== undefined;
    const options = {
      cwd: program.folder,
      env: { ...process.env, ...program.variables, [MARK]: this.#mark },
      // This makes a process group. Windows has none, and would open a window instead.
      detached: !IS_WINDOWS,
    };
    const batchFile = batchFileOf(program);
    this.leader = batchFile
      ? (spawnThroughCmd(batchFile, program.args, options) as ChildProcessWithoutNullStreams)
      : spawn(program.file, program.args, options);
    process.once('exit', this.kill);
  }

  activity(): Activity {
    const likeliest = activityOf([this.#reader ?? `${this.leader.pid}`]);
    if (
      likeliest === 'reading' ||
      likeliest === 'running' ||
      (likeliest === 'unknown' && !this.#reader)
    )
      return likeliest;
    // A sandbox's own process always polls, for the end of the program.
    const members = this.members().filter(
      (pid) => !this.#isSandboxed || pid !== `${this.leader.pid}`,
    );
    const activity = activityOf(members);
    if (activity === 'reading')
      this.#reader = members.find((pid) => activityOf([pid]) === 'reading');
    return activity;
  }

  /** None where there is no /proc. */
  members(): string[] {
    const known = isAlive(this.leader) ? `${this.leader.pid}` : undefined;
    return processesMarked(`${MARK}=${this.#mark}`, { known, older: this.#older });
  }

  /** Kills all that can be found. */
  readonly kill = (): void => {
    process.off('exit', this.kill);
    const { pid } = this.leader;
    if (pid === undefined) return;
    if (IS_WINDOWS) return killTree(this.leader);
    killIfThere(-pid);
    killAll(() => this.members());
  };
}

/** Windows finds a process's children only while it lives, and may then give its number to another. */
function killTree(leader: ChildProcess): void {
  if (!isAlive(leader)) return;
  // By its full path, as Windows looks first in the current folder, which may be a student's.
  const taskkill = join(process.env.SystemRoot ?? 'C:\\Windows', 'System32', 'taskkill.exe');
  spawnSync(taskkill, ['/pid', `${leader.pid}`, '/t', '/f']);
  leader.kill('SIGKILL');
}

function isAlive({ exitCode, signalCode }: ChildProcess): boolean {
  return exitCode === null && signalCode === null;
}
