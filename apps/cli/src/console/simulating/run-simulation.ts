import { countBlocks, type Simulation } from '@parlor/dice';
import { availableParallelism } from 'node:os';
import { stopGently } from '../commands/interrupt.js';
import { EXIT_CODE } from '../failure.js';
import { chooseSeed } from '../seed.js';
import { onThisThread, onWorker, type BlockPlayer } from './block-player.js';
import type { SimulateFlags } from './flags.js';
import { ProgressBar } from './progress-bar.js';

// A thread that would get fewer blocks than this takes longer to warm up than it saves.
const BLOCKS_WORTH_A_THREAD = 16;

/** What to simulate, and how another thread makes the same simulation. */
export interface Job<Tally> {
  readonly simulation: Simulation<Tally>;
  /** A module that calls `serveBlocks`, and the plain data that it makes its simulation from. */
  readonly worker: URL;
  readonly input: unknown;
  readonly defaultRuns: number;
}

/** The runs that were made. After Ctrl-C they are fewer than `runsAsked`. */
export interface Results<Tally> {
  readonly seed: number;
  readonly runsAsked: number;
  readonly tally: Tally;
}

/**
 * Plays a job's blocks on as many threads as help. Ctrl-C stops the handing out, and the blocks under
 * way are finished, so a partial tally is just what a smaller `--runs` would have given.
 */
export async function runSimulation<Tally extends { readonly runs: number }>(
  { simulation, worker, input, defaultRuns }: Job<Tally>,
  flags: SimulateFlags,
): Promise<Results<Tally>> {
  const sample = { seed: chooseSeed(flags.seed), runs: flags.runs ?? defaultRuns };
  const blocks = countBlocks(simulation, sample);
  const threads = chooseThreads(blocks, flags.threads);
  const workers = Array.from({ length: threads > 1 ? threads : 0 }, () =>
    onWorker<Tally>(worker, { input, sample }),
  );

  const stop = stopGently();
  const progress = new ProgressBar(sample.runs);
  let tally: Tally | undefined;
  let nextBlock = 0;
  async function keepBusy(player: BlockPlayer<Tally>): Promise<void> {
    while (nextBlock < blocks && !stop.aborted) {
      const more = await player.play(nextBlock++);
      tally = tally ? simulation.add(tally, more) : more;
      progress.show(tally.runs);
    }
  }

  // A worker is asked twice over, so that it has a block to go on with while its tally travels.
  const players = threads > 1 ? [...workers, ...workers] : [onThisThread(simulation, sample)];
  try {
    await Promise.all(players.map(keepBusy));
  } finally {
    progress.clear();
    await Promise.all(workers.map((player) => player.close()));
  }
  if (nextBlock < blocks) process.exitCode = EXIT_CODE.interrupted;
  return { seed: sample.seed, runsAsked: sample.runs, tally: tally as Tally };
}

function chooseThreads(blocks: number, asked: number | undefined): number {
  if (asked !== undefined) return Math.min(asked, blocks);
  return Math.min(availableParallelism(), Math.ceil(blocks / BLOCKS_WORTH_A_THREAD));
}
