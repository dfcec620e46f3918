import { seededDiceWithBits, shuffled, type SeededDice, type Simulation } from '@parlor/dice';
import { chooseSampler } from '../simulation/choose-sampler.js';
import { tooLongToPlay, type Sampler } from '../simulation/sampler.js';
import { simulationOf, type TournamentTally } from '../simulation/simulation.js';
import { countOrders, distinct, everyOrder, nearTo, placesIn, type Order } from './orders.js';
import type { Findings, RankingProgress, Trial } from './trial.js';

/** How many orders start a race, and how many of its best go on to the next. */
const FIELD = 64;
const KEPT = 8;
/** The effort, in blocks of runs. A block takes some 20 ms, whatever the lineups. */
const BLOCKS = { perHeat: 2, searching: 280, final: 120, perFinalHeat: 10 } as const;
/** The simulation's own blocks are that long from tables, and so many times longer die by die. */
const LONGER_DIE_BY_DIE = 5;
/** What it costs to make an order and line it up. It matters when a block is only a few long runs. */
const RUNS_PER_REORDER = 10;
/** What one race and the final take, at one run for each order in each heat. */
const FEWEST_RUNS = 250;

/** An order, and the sum of its runs so far. */
interface Runner {
  readonly order: Order;
  readonly tally: TournamentTally;
}

type Work<Result> = Generator<RankingProgress, Result, void>;

/**
 * Looks for good orders by simulation. Orders race in heats, and after each heat the worse half drop
 * out. The best of one race, and small changes to them, start the next. The finalists are then measured
 * with new dice, since the runs that picked them flatter them.
 */
export class OrderSearch {
  readonly #trial: Trial;
  readonly #dice: SeededDice;
  readonly #sampler: Sampler;
  readonly #simulation: Simulation<TournamentTally>;
  #blocksPlayed: number = 0;

  constructor(trial: Trial, seed: number) {
    this.#trial = trial;
    this.#dice = seededDiceWithBits(seed, 0);
    this.#sampler = chooseSampler(trial.matchup);
    if (this.#sampler.promptRuns < FEWEST_RUNS) throw tooLongToPlay();
    this.#simulation = simulationOf(this.#sampler);
  }

  /** Measures the given order, the worst that was met, and at least the `wanted` best, up to 64. */
  *run(wanted: number): Work<Findings> {
    const { given, isStopped } = this.#trial;
    if (countOrders(given) <= 2 * KEPT) {
      const orders = distinct([given, ...everyOrder(given)]);
      return { ...(yield* this.#final(orders)), tried: orders.length };
    }

    const tried = new Set<string>();
    let field = distinct([given, ...times(FIELD - 1, () => shuffled(given, this.#dice))]);
    let standings: Order[];
    let worst: Order | undefined;
    do {
      for (const order of field) tried.add(order.join());
      standings = yield* this.#race(field);
      worst ??= standings.at(-1);
      const kept = standings.slice(0, KEPT);
      field = distinct([
        ...kept,
        ...times(FIELD - KEPT, (at) => nearTo(kept[at % kept.length]!, this.#dice)),
      ]);
    } while (this.#blocksPlayed < BLOCKS.searching && !isStopped());

    const finalists = distinct([given, ...standings.slice(0, Math.max(wanted, KEPT)), worst!]);
    return { ...(yield* this.#final(finalists)), tried: tried.size };
  }

  /** Gives the orders back with the winner first, and then those that lasted longest. */
  *#race(field: readonly Order[]): Work<Order[]> {
    const { team, isStopped } = this.#trial;
    let runners = yield* this.#heat(field, BLOCKS.perHeat);
    const out: Runner[] = [];
    for (;;) {
      runners.sort((one, other) => other.tally.counts[team] - one.tally.counts[team]);
      if (runners.length <= 2 || isStopped()) return [...runners, ...out].map(({ order }) => order);
      out.unshift(...runners.splice(Math.ceil(runners.length / 2)));
      runners = yield* this.#again(runners, BLOCKS.perHeat);
    }
  }

  *#final(orders: readonly Order[]): Work<Omit<Findings, 'tried'>> {
    const { isStopped } = this.#trial;
    let runners = yield* this.#heat(orders, BLOCKS.perFinalHeat);
    let blocks: number = BLOCKS.perFinalHeat;
    for (; blocks < BLOCKS.final && !isStopped(); blocks += BLOCKS.perFinalHeat) {
      runners = yield* this.#again(runners, BLOCKS.perFinalHeat);
    }
    const { runs } = runners[0]!.tally;
    const measured = runners.map(({ order, tally: { counts } }) => ({
      order,
      A: counts.A / runs,
      B: counts.B / runs,
      tie: counts.tie / runs,
    }));
    return { measured, runs, wasStopped: blocks < BLOCKS.final };
  }

  /** Another heat, added to each runner's earlier ones. */
  *#again(runners: readonly Runner[], blocks: number): Work<Runner[]> {
    const more = yield* this.#heat(
      runners.map(({ order }) => order),
      blocks,
    );
    return more.map(({ order, tally }, at) => ({
      order,
      tally: this.#simulation.add(tally, runners[at]!.tally),
    }));
  }

  /** Shares out some blocks' worth of runs equally among the orders. */
  *#heat(orders: readonly Order[], blocks: number): Work<Runner[]> {
    const { team, given } = this.#trial;
    const { runsPerBlock: own, method } = this.#sampler;
    const runsPerBlock = method === 'tables' ? own : own / LONGER_DIE_BY_DIE;
    const runs = Math.ceil((blocks * runsPerBlock) / orders.length);
    const runners: Runner[] = [];
    for (const order of orders) {
      this.#sampler.reorder(team, placesIn(given, order));
      runners.push({ order, tally: this.#simulation.play(runs, this.#dice) });
      this.#blocksPlayed += (runs + RUNS_PER_REORDER) / runsPerBlock;
      yield {
        stage: 'searching',
        share: Math.min(1, this.#blocksPlayed / (BLOCKS.searching + BLOCKS.final)),
      };
    }
    return runners;
  }
}

function times<Item>(count: number, make: (at: number) => Item): Item[] {
  return Array.from({ length: count }, (_, at) => make(at));
}
