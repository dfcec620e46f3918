import { millisecondsQueued, readProc, threadsOf } from './proc.js';

/** How often `tick` must be called. */
export const TICK_MILLISECONDS: number = 100;

/** A program with many busy threads holds itself up, and its time must still run out. */
const SLOWEST_PACE = 1 / 20;

/** Whether this system tells how long a program has waited for a processor. */
export function canSeeLoad(): boolean {
  return readProc('self/schedstat') !== undefined;
}

/** A program's own time. It leaves out what a busy computer makes it wait, so that load cannot look like a hang. */
export class FairClock {
  #tickedAt: number = performance.now();
  #counted: number = 0;
  #latest: number = 0;
  #queuedByThread: ReadonlyMap<string, number> = new Map();

  /** In milliseconds since the start. It never goes back. */
  now(): number {
    return (this.#latest = Math.max(this.#latest, this.#counted + this.#sinceTick()));
  }

  tick(members: readonly string[]): void {
    const queued = new Map(
      members.flatMap((pid) =>
        threadsOf(pid).map((thread) => [thread, millisecondsQueued(pid, thread)] as const),
      ),
    );
    let longestWait = 0;
    for (const [thread, total] of queued)
      longestWait = Math.max(longestWait, total - (this.#queuedByThread.get(thread) ?? 0));

    const passed = this.#sinceTick();
    this.#counted += Math.max(passed - longestWait, passed * SLOWEST_PACE);
    this.#queuedByThread = queued;
    this.#tickedAt = performance.now();
  }

  /** When a tick is very late, we were held up ourselves, and the program may have been too. */
  #sinceTick(): number {
    return Math.min(performance.now() - this.#tickedAt, 2 * TICK_MILLISECONDS);
  }
}
