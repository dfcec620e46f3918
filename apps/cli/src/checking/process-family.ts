import { randomUUID } from 'node:crypto';
import { readdirSync, readFileSync } from 'node:fs';

const MARK = 'PARLOR_CHECK';

/** A program's processes: its process group, and any that left the group but inherited its mark. */
export class ProcessFamily {
  readonly #mark: string = randomUUID();
  readonly #older: ReadonlySet<string> = new Set(allProcesses());

  /** The environment to start the program in. */
  get env(): NodeJS.ProcessEnv {
    return { ...process.env, [MARK]: this.#mark };
  }

  /** Kills them all. `leader` is the program itself, started in a group of its own. */
  kill(leader: number): void {
    killIfThere(-leader);
    // One may fork while the list is being read, so this looks until it finds none that is new.
    const killed = new Set<string>();
    for (let before = -1; before < killed.size;) {
      before = killed.size;
      for (const pid of allProcesses()) {
        if (this.#older.has(pid) || !this.#isMarked(pid)) continue;
        killIfThere(Number(pid));
        killed.add(pid);
      }
    }
  }

  #isMarked(pid: string): boolean {
    try {
      return readFileSync(`/proc/${pid}/environ`).includes(`${MARK}=${this.#mark}`);
    } catch {
      return false; // It has ended, or is someone else's.
    }
  }
}

/** None where there is no /proc, which leaves only the group to be killed. */
function allProcesses(): string[] {
  try {
    return readdirSync('/proc').filter((name) => /^\d+$/.test(name));
  } catch {
    return [];
  }
}

function killIfThere(pid: number): void {
  try {
    process.kill(pid, 'SIGKILL');
  } catch {
    // It has ended by itself.
  }
}
