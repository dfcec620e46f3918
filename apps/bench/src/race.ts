import { Bench } from 'tinybench';

/** One side of a race. */
export interface Side {
  readonly name: string;
  /** Does the work once, and gives a check of its result, which is not timed. */
  readonly run: () => Checked;
}

/** Throws if the result was wrong. Gives how many of the race's units of work were done. */
export type Checked = () => number;

/** A row of the benchmark: our code against a yardstick. */
export interface Race {
  readonly title: string;
  readonly unit: string;
  readonly ours: Side;
  readonly theirs: Side;
  /** How our rate must compare: at least so many times theirs, or at most so many times their time. */
  readonly target?: { readonly rate: number } | { readonly time: number };
  readonly rounds: number;
}

/**
 * Each side's best rate, in units a second. They take turns, so that both meet the same machine, and
 * the best round counts, because whatever else is running can only slow one down.
 */
export function bestRates({ ours, theirs, rounds }: Race): { ours: number; theirs: number } {
  const best = { ours: 0, theirs: 0 };
  for (let round = 0; round < rounds; round++) {
    best.theirs = Math.max(best.theirs, rateOf(theirs));
    best.ours = Math.max(best.ours, rateOf(ours));
  }
  return best;
}

function rateOf({ name, run }: Side): number {
  const checks: Checked[] = [];
  const bench = new Bench({ iterations: 1, time: 0, warmup: false, throws: true });
  const [task] = bench.add(name, () => void checks.push(run()), { async: false }).runSync();
  if (task?.result.state !== 'completed') throw new Error(`${name} did not finish.`);
  const units = checks.reduce((sum, check) => sum + check(), 0);
  return units / (task.result.totalTime / 1000);
}
