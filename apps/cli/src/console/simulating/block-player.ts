import { playBlock, type Sample, type Simulation } from '@parlor/dice';
import { extname } from 'node:path';
import { setImmediate } from 'node:timers/promises';
import { parentPort, Worker, workerData } from 'node:worker_threads';

/** Plays the blocks that it is asked for, in the order asked. */
export interface BlockPlayer<Tally> {
  play(block: number): Promise<Tally>;
}

/** What a worker starts from. It makes a simulation of its own from `input`. */
interface WorkerInput<Input> {
  readonly input: Input;
  readonly sample: Sample;
}

/** Plays blocks on this thread. */
export function onThisThread<Tally>(
  simulation: Simulation<Tally>,
  sample: Sample,
): BlockPlayer<Tally> {
  return {
    async play(block): Promise<Tally> {
      const tally = playBlock(simulation, sample, block);
      await setImmediate(); // lets Ctrl-C in
      return tally;
    },
  };
}

/** Plays blocks on a new thread, which runs `module`. That must call `serveBlocks`. */
export function onWorker<Tally>(
  module: URL,
  workerInput: WorkerInput<unknown>,
): BlockPlayer<Tally> & { close(): Promise<unknown> } {
  const waiting: { resolve: (tally: Tally) => void; reject: (error: Error) => void }[] = [];
  const worker = new Worker(module, { workerData: workerInput })
    .on('message', (tally: Tally) => waiting.shift()?.resolve(tally))
    .on('error', (error) => waiting.splice(0).forEach(({ reject }) => reject(error)));
  return {
    play: (block) =>
      new Promise((resolve, reject) => {
        waiting.push({ resolve, reject });
        worker.postMessage(block);
      }),
    close: () => worker.terminate(),
  };
}

/** The other end of `onWorker`. */
export function serveBlocks<Input>(create: (input: Input) => Simulation<unknown>): void {
  const { input, sample } = workerData as WorkerInput<Input>;
  const simulation = create(input);
  parentPort?.on('message', (block: number) => {
    parentPort?.postMessage(playBlock(simulation, sample, block));
  });
}

/** The worker module beside `neighbour`: a .ts file in the source, and a .mjs file in a bundle. */
export function workerBeside(neighbour: string, name: `${string}-worker`): URL {
  return new URL(name + extname(neighbour), neighbour);
}
