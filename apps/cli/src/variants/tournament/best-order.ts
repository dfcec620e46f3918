import { readWholeNumber } from '@parlor/input';
import {
  rankOrders,
  readTeam,
  type RankedOrder,
  type Ranking,
  type RankingProgress,
} from '@parlor/tournament';
import { setImmediate } from 'node:timers/promises';
import { readFlag } from '../../console/commands/flags.js';
import { stopGently } from '../../console/commands/interrupt.js';
import { EXIT_CODE } from '../../console/failure.js';
import { columns, percent, withCommas } from '../../console/figures.js';
import type { Output } from '../../console/output.js';
import { isNarrow } from '../../console/screen.js';
import { chooseSeed } from '../../console/seed.js';
import { ProgressBar } from '../../console/simulating/progress-bar.js';
import { describeChance, describeMatchup, fightersOf, loadMatchup } from './matchup.js';
import type { RulesFlags } from './rules.js';

export interface BestFlags extends RulesFlags {
  readonly lineup: string;
  readonly team?: string;
  readonly top?: string;
  readonly seed?: number;
  readonly json?: boolean;
}

const MAX_TOP = 1_000_000;
/** Of a long lineup, the text names so many. The JSON has them all. */
const MOST_NAMED = 50;

/** `parlor tournament best`. */
export async function showBestOrder(flags: BestFlags, output: Output): Promise<void> {
  const team = readFlag('--team', flags.team, readTeam);
  const top = readFlag('--top', flags.top, (text) =>
    readWholeNumber(text, 'The number of orders', 1, MAX_TOP),
  );
  const matchup = await loadMatchup(flags.lineup, flags);
  const seed = chooseSeed(flags.seed);
  const stop = stopGently();
  const options = { rules: matchup.rules, team, top, seed, isStopped: (): boolean => stop.aborted };
  const ranking = await withProgress(rankOrders(fightersOf(matchup), options));

  if (ranking.partial) process.exitCode = EXIT_CODE.interrupted;
  const isSearch = ranking.runs !== undefined;
  if (flags.json)
    return output.printJson({ ...ranking, first: matchup.rules.first, ...(isSearch && { seed }) });
  const heading = `${isSearch ? `Seed: ${seed}\n` : ''}${describeMethod(ranking)}`;
  await output.print(
    [heading, orderTable(ranking), describeGain(ranking), describeMatchup(matchup)].join('\n\n'),
  );
}

async function withProgress(work: Generator<RankingProgress, Ranking, void>): Promise<Ranking> {
  const bars = { solving: new ProgressBar(1), searching: new ProgressBar(1) };
  try {
    for (;;) {
      const { done, value } = work.next();
      if (done) return value;
      bars[value.stage].show(value.share);
      await setImmediate(); // lets Ctrl-C in
    }
  } finally {
    for (const bar of Object.values(bars)) bar.clear();
  }
}

function describeMethod({ team, partial, count, tried, ranked, runs }: Ranking): string {
  const orders = `${count < 1e15 ? withCommas(count) : 'over 10^15'} order${count === 1 ? '' : 's'}`;
  if (runs === undefined) {
    return partial
      ? `Partial results: stopped after solving ${withCommas(tried)} of Team ${team}'s ${orders}, so a better one may remain.`
      : `Team ${team} has ${orders}, ranked by its exact chance of winning.`;
  }
  if (count === 1)
    return `Team ${team} has only one order. It is too much to solve, so it was played ${withCommas(runs)} times.`;
  return `${partial ? 'Partial results: stopped early. ' : ''}Team ${team} has ${orders}, too much to solve, so this answer is not exact.
A search by simulation tried ${withCommas(tried)}. The ranks are among ${ranked} that it then played ${withCommas(runs)} times each.
Orders whose intervals overlap may be the other way round.`;
}

/** The best few, then the given order and the worst, unless they are among those. */
function orderTable({ team, exact, orders, given, worst }: Ranking): string {
  const key = ({ places }: RankedOrder): string => places.join();
  const shown = [
    ...new Map([...orders, given, worst].map((order) => [key(order), order])).values(),
  ];
  const figuresOf = ({ intervals, ...order }: RankedOrder): string[] =>
    intervals
      ? [percent(order[team], 2), intervals[team].map((end) => percent(end, 2)).join(' to ')]
      : [describeChance(order[team])];
  const noteOn = (order: RankedOrder): string =>
    (key(order) === key(given) ? ' (given)' : '') +
    (key(order) === key(worst) && order.rank > 1 ? ` (worst${exact ? '' : ' found'})` : '');

  const header = ['Rank', `${team} wins`, ...(given.intervals ? ['95% interval'] : [])];
  const figures = columns([
    header,
    ...shown.map((order) => [withCommas(order.rank), ...figuresOf(order)]),
  ]);
  const lineups = ['Order, front first', ...shown.map((order) => typesIn(order) + noteOn(order))];
  const between = isNarrow() ? '\n  ' : '   ';
  return figures
    .split('\n')
    .map((line, row) => line + between + lineups[row])
    .join('\n');
}

function typesIn({ fighters }: RankedOrder): string {
  const named = fighters
    .slice(0, MOST_NAMED)
    .map(({ type }) => type)
    .join(', ');
  const more = fighters.length - MOST_NAMED;
  return more > 0 ? `${named} and ${withCommas(more)} more, which --json lists` : named;
}

function describeGain(ranking: Ranking): string {
  const {
    team,
    exact,
    ranked,
    hasClearGain,
    given,
    orders: [best = given],
  } = ranking;
  if (given.rank === 1)
    return exact
      ? 'No order is better than the given one.'
      : 'No better order than the given one was found.';
  const gain = (100 * (best[team] - given[team])).toFixed(2);
  const size = gain === '0.00' ? 'under 0.01' : gain;
  if (!hasClearGain)
    return `No order is clearly better than the given one: a gain of ${size} percentage points may be chance.`;
  if (!exact) return `The best that was found gains ${size} percentage points on the given order.`;
  return `The given order is number ${withCommas(given.rank)} of ${withCommas(ranked)}. The best gains ${size} percentage points.`;
}
