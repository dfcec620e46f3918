const WIDTH = 30;
const REDRAW_MILLISECONDS = 200;
const CLEAR_LINE = '\r\u001b[K';

/** A bar with the time left, on standard error if that is a terminal. A short job never shows it. */
export class ProgressBar {
  readonly #total: number;
  /** The pace is taken from the first report on, as starting up is no guide to it. */
  #first: { readonly time: number; readonly done: number } | undefined;
  #drawnAt: number | undefined;

  constructor(total: number) {
    this.#total = total;
  }

  show(done: number): void {
    if (!process.stderr.isTTY || process.env.TERM === 'dumb') return;
    const time = performance.now();
    const first = (this.#first ??= { time, done });
    if (time - (this.#drawnAt ?? first.time) < REDRAW_MILLISECONDS) return;

    const secondsLeft = (((this.#total - done) / (done - first.done)) * (time - first.time)) / 1000;
    const line = drawProgress(done / this.#total, secondsLeft);
    process.stderr.write(CLEAR_LINE + line.slice(0, (process.stderr.columns || 80) - 1));
    this.#drawnAt = time;
  }

  clear(): void {
    if (this.#drawnAt !== undefined) process.stderr.write(CLEAR_LINE);
  }
}

function drawProgress(share: number, secondsLeft: number): string {
  const bar = '█'.repeat(Math.floor(share * WIDTH)).padEnd(WIDTH, '░');
  return `${bar} ${Math.floor(share * 100)}%, ${describeTime(secondsLeft)} left. Ctrl-C stops early.`;
}

function describeTime(seconds: number): string {
  if (seconds < 100) return `${Math.ceil(seconds)} s`;
  return seconds < 6000 ? `${Math.round(seconds / 60)} min` : `${Math.round(seconds / 3600)} h`;
}
