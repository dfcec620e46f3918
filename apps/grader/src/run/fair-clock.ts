import { readProc, threadsOf, useOf, type ThreadUse } from './proc.js';

/** How often `tick` must be called. */
export const TICK_MILLISECONDS: number = 100;

/** The time must run out even for a program that never gets a turn. */
const SLOWEST_PACE = 1 / 20;

type Threads = ReadonlyMap<string, ThreadUse>;

/** Whether this system tells how long a program has waited for a processor. */
export function canSeeLoad(): boolean {
  return readProc('self/schedstat') !== undefined;
}

/** A program's own time. It leaves out what a busy computer makes it wait, so that load cannot look like a hang. */
export class FairClock {
  #tickedAt: number = performance.now();
  #counted: number = 0;
  #latest: number = 0;
  /** The share of the last tick that was its own, which is taken to hold until the next. */
  #pace: number = 1;
  #threads: Threads = new Map();

  /** In milliseconds since the start. It never goes back. */
  now(): number {
    return (this.#latest = Math.max(this.#latest, this.#counted + this.#pace * this.#sinceTick()));
  }

  tick(members: readonly string[]): void {
    const threads = new Map(
      members.flatMap((pid) => threadsOf(pid).map((id) => [id, useOf(pid, id)] as const)),
    );
    const passed = this.#sinceTick();
    if (canSeeLoad()) this.#pace = paceOver(passed, this.#threads, threads);
    this.#counted += this.#pace * passed;
    this.#threads = threads;
    this.#tickedAt = performance.now();
  }

  /** When a tick is very late, we were held up ourselves, and the program may have been too. */
  #sinceTick(): number {
    return Math.min(performance.now() - this.#tickedAt, 2 * TICK_MILLISECONDS);
  }
}

/** The share of the milliseconds that have `passed` that a program spent running, or asleep by its own choice. */
export function paceOver(passed: number, before: Threads, now: Threads): number {
  const changes = Array.from(now, ([id, { state, ran, queued }]) => ({
    state,
    isNew: !before.has(id),
    ran: ran - (before.get(id)?.ran ?? 0),
    queued: queued - (before.get(id)?.queued ?? 0),
  }));
  const isHeldUp =
    changes.every(({ state }) => state === 'Z') ||
    changes.some(({ state, isNew, ran }) => state === 'D' || (state === 'R' && !isNew && !ran));
  // Threads may wait one after another, so their waits are added up.
  const waited = isHeldUp ? passed : changes.reduce((sum, { queued }) => sum + queued, 0);
  const longestRun = Math.max(...changes.map(({ ran }) => ran));
  return Math.min(1, Math.max(1 - waited / passed, longestRun / passed, SLOWEST_PACE));
}
