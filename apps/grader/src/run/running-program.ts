import type { Ending, Heard, Move, RunOptions, Waiting } from '@parlor/checks';
import { setImmediate } from 'node:timers/promises';
import { stripVTControlCharacters } from 'node:util';
import type { Activity } from './activity.js';
import { excessOf, signalBehind } from './confinement.js';
import { FairClock, TICK_MILLISECONDS } from './fair-clock.js';
import { ProcessFamily } from './process-family.js';
import { cannotStart, type Program } from './program.js';
import { failedStartIn } from './unbuffered.js';

/** For one answer. That is far more than any check needs, with every blow printed. */
const MOST_MEBIBYTES = { atFirst: 4, afterFlood: 0.5 } as const;
/** Only the start of a flood is kept, which is the same however it came through the pipe. */
const KEPT_OF_A_FLOOD = 2 ** 17;
const MOST_BYTES_WATCHED = 2 ** 12;
const MOST_BYTES_OF_A_SLEEPER = 2 ** 16;

/** How long to wait for the last of the output, once every process has been killed. */
const DRAIN_MILLISECONDS = 1000;

/** After so long with no output, a program may be waiting for input. Even one that is running or asleep may be polling for it. */
const QUIET_MILLISECONDS = { unknown: 25, polling: 25, running: 1000, asleep: 1000 } as const;
const LONGEST_NAP_MILLISECONDS = 20;

/** Where other systems send a signal, Windows gives one of these exit codes. */
const WINDOWS_FAULTS: ReadonlyMap<number | null, string> = new Map([
  [0xc0000005, 'an access violation, as from a bad pointer'],
  [0xc0000094, 'a division by zero'],
  [0xc00000fd, 'a stack overflow'],
  [0xc0000135, 'Windows, for want of a DLL'],
  [0xc0000374, 'damage to its heap'],
]);

/** One run of a program, which takes a checker's moves. */
export class RunningProgram {
  readonly #family: ProcessFamily;
  readonly #timeout: number;
  readonly #mostMebibytes: number;
  readonly #clock: FairClock = new FairClock();
  readonly #watch: NodeJS.Timeout;
  readonly #closed: Promise<unknown>;
  readonly #unheard = { output: '', errors: '' };
  #ending: Ending | undefined;
  #bytesSinceInput: number = 0;
  #lastOutputAt: number = 0;
  /** Between two of its outputs. */
  #longestPause: number = 0;
  #wake: () => void = () => {};

  constructor(program: Program, { timeout, hasFlooded }: RunOptions) {
    this.#timeout = timeout;
    this.#mostMebibytes = MOST_MEBIBYTES[hasFlooded ? 'afterFlood' : 'atFirst'];
    this.#family = new ProcessFamily(program);
    this.#watch = setInterval(() => this.#lookOver(program), TICK_MILLISECONDS);
    const { leader } = this.#family;
    this.#closed = new Promise((resolve) => leader.on('close', resolve).on('error', resolve));
    leader.on('error', (error) =>
      this.#end({ kind: 'not-started', reason: cannotStart(program, error) }),
    );
    leader.on('exit', (code, signal) =>
      this.#end(endingOf(code, signal ?? signalBehind(program, code))),
    );
    if (leader.pid === undefined) return;
    leader.stdin.on('error', () => {}); // A program that stops reading is judged on what it printed.
    leader.stdout.setEncoding('utf8').on('data', (text: string) => this.#keep('output', text));
    leader.stderr.setEncoding('utf8').on('data', (text: string) => this.#keep('errors', text));
  }

  async take(move: Move): Promise<Heard> {
    const { stdin } = this.#family.leader;
    if (move.kind !== 'listen') this.#bytesSinceInput = 0;
    if (move.kind === 'type' && !this.#ending) stdin?.write(`${move.line}\n`);
    if (move.kind === 'finish') stdin?.end(move.input);
    const waiting = await (move.kind === 'finish' ? this.#untilItEnds() : this.#untilItWaits(move));
    if (!waiting) await this.stop();

    const kept = this.#ending?.kind === 'flooded' ? KEPT_OF_A_FLOOD : undefined;
    const [output, errors] = [
      this.#unheard.output.slice(0, kept),
      this.#unheard.errors.slice(0, kept),
    ];
    Object.assign(this.#unheard, { output: '', errors: '' });
    return {
      ...(waiting ?? failedStartIn(errors) ?? this.#ending ?? { kind: 'exited' }),
      output: stripVTControlCharacters(output),
      errors: stripVTControlCharacters(errors),
      seconds: this.#clock.now() / 1000,
    };
  }

  /** Leaves none of its processes behind. */
  async stop(): Promise<void> {
    this.#end({ kind: 'exited' });
    const { stdout, stderr } = this.#family.leader;
    const timer = setTimeout(
      () => [stdout, stderr].forEach((pipe) => pipe.destroy()),
      DRAIN_MILLISECONDS,
    );
    await this.#closed;
    clearTimeout(timer);
  }

  async #untilItEnds(): Promise<undefined> {
    const deadline = this.#clock.now() + 1000 * this.#timeout;
    while (!this.#ending && this.#clock.now() < deadline)
      await this.#nap(deadline - this.#clock.now());
    // One that has printed a little at a time, and pauses no longer than it did, may only be sleeping.
    const isSlow =
      this.#bytesSinceInput < MOST_BYTES_OF_A_SLEEPER &&
      this.#clock.now() - this.#lastOutputAt < 2 * this.#longestPause;
    const reason = `It was still ${isSlow ? 'printing' : 'running'} after ${this.#timeout} s.`;
    this.#end({ kind: isSlow ? 'slow' : 'hung', reason });
  }

  /** Gives nothing if it ends instead. */
  async #untilItWaits(move: Move): Promise<Waiting | undefined> {
    const start = this.#clock.now();
    const patience = 1000 * ((move.kind === 'listen' && move.seconds) || this.#timeout);
    await setImmediate();
    while (!this.#ending) {
      const activity = await this.#settledActivity();
      if (this.#ending) break;
      if (activity === 'reading') return { kind: 'waiting', isSure: true };

      const now = this.#clock.now();
      const quiet = now - Math.max(start, this.#lastOutputAt);
      // One who listens has had no use for what was printed before, and waits for more.
      const isSilent = move.kind === 'listen' && this.#lastOutputAt < start;
      const isBusy = activity === 'running' || activity === 'asleep';
      const isEnough = isSilent
        ? quiet >= patience && !isBusy
        : quiet >= QUIET_MILLISECONDS[activity] || now - start >= patience;
      if (isEnough) return { kind: 'waiting', isSure: false };
      if (isSilent && isBusy && quiet >= 1000 * this.#timeout)
        this.#end({
          kind: 'hung',
          reason: `For ${this.#timeout} s it printed nothing, and read nothing.`,
        });
      // A timer takes a millisecond at least, and a program that has just prompted is about to read.
      else
        await (quiet < 0.2 && this.#bytesSinceInput < MOST_BYTES_WATCHED
          ? setImmediate()
          : this.#nap(
              Math.min(
                LONGEST_NAP_MILLISECONDS,
                Math.max(quiet / 8, this.#bytesSinceInput / 2 ** 14),
              ),
            ));
    }
    return undefined;
  }

  /** A program that is reading has printed its prompt, but that may still be in the pipe. */
  async #settledActivity(): Promise<Activity> {
    const activity = this.#family.activity();
    if (activity !== 'reading') return activity;
    // Two turns of the event loop have a reading of the pipes between them.
    await setImmediate();
    await setImmediate();
    return activity;
  }

  /** Ends early if anything happens. */
  #nap(milliseconds: number): Promise<void> {
    return new Promise((resolve) => {
      const timer = setTimeout(resolve, milliseconds);
      this.#wake = (): void => {
        clearTimeout(timer);
        resolve();
      };
    });
  }

  #keep(stream: 'output' | 'errors', text: string): void {
    if (this.#bytesSinceInput > 0)
      this.#longestPause = Math.max(this.#longestPause, this.#clock.now() - this.#lastOutputAt);
    this.#bytesSinceInput += Buffer.byteLength(text);
    this.#lastOutputAt = this.#clock.now();
    if (this.#bytesSinceInput <= this.#mostMebibytes * 2 ** 20) this.#unheard[stream] += text;
    else this.#end({ kind: 'flooded', reason: `It printed over ${this.#mostMebibytes} MiB.` });
    // To look at its processes after each piece of a long output would slow it many times over.
    if (this.#bytesSinceInput < MOST_BYTES_WATCHED) this.#wake();
  }

  #lookOver(program: Program): void {
    const members = this.#family.members();
    const excess = excessOf(program, members);
    if (excess) this.#end({ kind: 'crashed', reason: excess });
    else this.#clock.tick(members);
  }

  /** The first ending counts. */
  #end(ending: Ending): void {
    if (this.#ending) return;
    this.#ending = ending;
    clearInterval(this.#watch);
    this.#family.kill();
    this.#wake();
  }
}

function endingOf(code: number | null, signal: string | undefined): Ending {
  if (code === 0) return { kind: 'exited' };
  const cause = signal ?? WINDOWS_FAULTS.get(code);
  return cause
    ? { kind: 'crashed', reason: `It was ended by ${cause}.` }
    : { kind: 'crashed', reason: `It exited with code ${code}.`, exitCode: code ?? undefined };
}
