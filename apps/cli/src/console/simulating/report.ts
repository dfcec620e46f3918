import { chanceInterval } from '@parlor/dice';
import { fittedTable, percent, withCommas } from '../figures.js';
import type { Results } from './run-simulation.js';

type AnyResults = Results<{ readonly runs: number }>;

/** The keys that every simulation's JSON starts with. */
export function commonJson({ seed, runsAsked, tally: { runs } }: AnyResults): object {
  return { seed, runs, partial: runs < runsAsked };
}

/** The seed and how much was played. `what` is the word for one run: "game". */
export function heading({ seed, runsAsked, tally: { runs } }: AnyResults, what: string): string {
  const played = `${withCommas(runsAsked)} ${what}${runsAsked === 1 ? '' : 's'}`;
  const extent =
    runs < runsAsked
      ? `Partial results: stopped after ${withCommas(runs)} of ${played}`
      : `Played ${played}`;
  return `Seed: ${seed}\n${extent}.`;
}

/** A row for each outcome, with its share of the runs and the 95% interval of its chance. */
export function outcomeTable(
  outcomes: readonly (readonly [string, number])[],
  runs: number,
): string {
  // Enough decimals to show the interval's width, and no more.
  const decimals = Math.max(1, Math.ceil(Math.log10(runs) / 2) - 1);
  const rows = outcomes.map(([label, count]) => {
    const [low, high] = chanceInterval(count, runs).map((end) => percent(end, decimals));
    return [label, withCommas(count), percent(count / runs, decimals), `${low} to ${high}`];
  });
  return fittedTable([['', 'Count', 'Share', '95% interval'], ...rows]);
}
