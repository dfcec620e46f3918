// `parlor review`: the terminal's side of it.
import { Review } from '@parlor/grader';
import { quotePath } from '@parlor/input';
import { setTimeout } from 'node:timers/promises';
import { stopGently } from '../console/commands/interrupt.js';
import { Failure } from '../console/failure.js';
import { listenLocally } from '../console/local-server.js';
import type { Output } from '../console/output.js';
import { asFailure } from './check.js';
import { LISTENER, warn } from './listener.js';
import { loaderOf, type AssignmentListing } from './listing.js';
import { answersFor } from './review-routes.js';

/** The files are written once the marks have been still for this long. */
const QUIET_MILLISECONDS = 700;

interface CommandLine {
  readonly assignments: readonly AssignmentListing[];
  readonly folder: string;
  readonly port: number;
}

export async function runReview(line: CommandLine, output: Output): Promise<void> {
  const review = await Review.open(line.folder, loaderOf(line.assignments), LISTENER).catch(
    asFailure,
  );
  const advice = 'Choose another with --port N.';
  const { server, address } = await listenLocally(line.port, answersFor(review), advice);
  const stopped = stopGently();
  for (const signal of ['SIGTERM', 'SIGHUP']) process.on(signal, () => process.emit('SIGINT'));
  await output.print(`Parlor is at ${address}\nOpen that in a browser. Ctrl-C stops the server.`);
  await output.flush();

  while (!stopped.aborted) {
    const { version } = review;
    await setTimeout(QUIET_MILLISECONDS);
    if (review.version === version) await review.writeFiles();
  }
  server.close().closeAllConnections();
  const fault = await review.writeFiles();
  review.warnings.forEach(warn);
  if (fault) throw new Failure(`Error: ${fault}`);
  await output.print(`\nThe files in ${quotePath(line.folder)} are up to date.`);
}
