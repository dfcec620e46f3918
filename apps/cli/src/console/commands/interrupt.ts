import { EXIT_CODE } from '../failure.js';

let gentleStop: AbortController | undefined;

/** Makes Ctrl-C end the program at once, unless `stopGently` has been called. */
export function listenForInterrupt(): void {
  process.on('SIGINT', () => {
    if (gentleStop) return gentleStop.abort();
    if (process.stdout.isTTY) process.stdout.write('\n');
    process.exit(EXIT_CODE.interrupted);
  });
}

/**
 * From now on Ctrl-C only raises this signal, and the caller winds up. A second one does no more,
 * because npm passes each Ctrl-C on to a program that has had it already.
 */
export function stopGently(): AbortSignal {
  return (gentleStop ??= new AbortController()).signal;
}
