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

/** What to simulate, in a form that can be sent to another thread. */
export interface Job<Input, Tally> {
  readonly input: Input;
  readonly create: (input: Input) => Simulation<Tally>;
  /** A module that hands the same `create` to `serveBlocks`. */
  readonly worker: URL;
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
export async function runSimulation<Input, Tally extends { readonly runs: number }>(
  { input, create, worker, defaultRuns }: Job<Input, Tally>,
  flags: SimulateFlags,
): Promise<Results<Tally>> {
  const sample = { seed: chooseSeed(flags.seed), runs: flags.runs ?? defaultRuns };
  const simulation = create(input);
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
