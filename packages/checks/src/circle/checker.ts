import { MAX_PLAYERS } from '@parlor/circle-game';
import type { BadEnding, Runner } from '../visit.js';
import { BARE_QUIT, joined, type Script } from './script.js';
import { allAtOnce, lineByLine, type Run } from './sending.js';
import { shrink } from './shrink.js';
import { Banner, expectedTurns, TurnReader } from './turns.js';
import { SAMPLE, SAMPLE_WITHOUT_TURNS, Wording, type Miswording } from './wording.js';

/** The most time spent on shrinking. It is short for a hang, where every trial is a wait. */
const SHRINKING_SECONDS = { hung: 3, otherwise: 30 } as const;
/** A program that takes longer to start gets each topic's scripts as one, as long as that passes. */
const SLOW_START_SECONDS = 0.3;
/** Once a program has hung, no more is given to a script than this and three starts. */
const HASTY_SECONDS = 0.5;

/** A script that a program got wrong. */
export interface Fault {
  readonly verdict: 'wrong' | BadEnding['kind'];
  readonly reason: string;
  readonly script: Script;
  readonly expected: readonly string[];
  readonly actual: readonly string[];
  /** False if only its ending was at fault. */
  readonly isOrderWrong: boolean;
  /** The end of the program's standard error. */
  readonly errors: string;
}

/**
 * Tries scripts on one circle program.
 *
 * @example
 * const checker = await CircleChecker.start(run, 5);
 * await checker.firstWrongOrder([['ADD X', 'PLAY', 'QUIT']]); // nothing, if X takes a turn
 */
export class CircleChecker {
  /** The first bad ending, in any script so far. */
  badEnding: Fault | undefined;
  /** Whether it had to be sent a line at a time. */
  isTypedAt: boolean = false;
  readonly #run: Runner;
  readonly #timeout: number;
  readonly #startSeconds: number;
  readonly #banner: Banner;
  readonly #reader: TurnReader;
  #wording: Wording;
  /** Set if it ends badly before it has taken any turn, so that no script is worth sending. */
  #hopeless: Fault | undefined;
  #hasHung: boolean = false;
  #secondsSpent: number = 0;

  private constructor(run: Runner, timeout: number, bareQuit: Run) {
    this.#run = run;
    this.#timeout = timeout;
    // How long a hang or a flood went on says nothing of the start.
    const isTimed = !bareQuit.badEnding || bareQuit.badEnding.kind === 'crashed';
    this.#startSeconds = isTimed ? bareQuit.seconds : SLOW_START_SECONDS;
    this.#banner = new Banner(bareQuit.output.slice(0, 20_000));
    this.#reader = new TurnReader(this.#banner);
    this.#wording = new Wording('', '', this.#banner);
    this.#judge(BARE_QUIT, { ...bareQuit, output: '' });
  }

  /** Runs the program a few times, to learn its banner and its ways. `timeout` is the seconds allowed for a script. */
  static async start(run: Runner, timeout: number): Promise<CircleChecker> {
    const checker = new CircleChecker(run, timeout, await run(allAtOnce(BARE_QUIT), { timeout }));
    await checker.#learn();
    return checker;
  }

  get miswording(): Miswording | undefined {
    return this.#wording.fault;
  }

  /** Whether any turn was seen at all. */
  get hasPlayed(): boolean {
    return !this.#hopeless;
  }

  /** The fault in the first of `scripts` whose turns are wrong. `onRight` is told how many more were right. */
  async firstWrongOrder(
    scripts: readonly Script[],
    onRight?: (count: number) => void,
  ): Promise<Fault | undefined> {
    if (this.#hopeless) return this.#hopeless;
    let hasJoined = false;
    for (const [at, script] of scripts.entries()) {
      if (!hasJoined && (this.#hasHung || this.#startSeconds >= SLOW_START_SECONDS)) {
        hasJoined = true;
        const { badEnding } = this;
        const fault = await this.#try(joined(scripts.slice(at)));
        if (!fault?.isOrderWrong) return void onRight?.(scripts.length - at);
        this.badEnding = badEnding; // It may only have been too long.
      }
      const fault = await this.#try(script);
      if (fault?.isOrderWrong) return fault;
      onRight?.(1);
    }
    return undefined;
  }

  /** The same fault on the shortest script that can be found in the time. */
  async shrunk(fault: Fault): Promise<Fault> {
    const isHung = fault.verdict === 'hung';
    const deadline = this.#secondsSpent + SHRINKING_SECONDS[isHung ? 'hung' : 'otherwise'];
    const [seconds, { badEnding }] = [Math.min(this.#timeout, 0.2 + 3 * this.#startSeconds), this];
    let smallest = fault;
    await shrink(fault.script, async (script) => {
      const found = this.#secondsSpent < deadline && (await this.#try(script, seconds));
      if (found && found.verdict === fault.verdict) smallest = found;
      return smallest === found;
    });
    // A trial may only have been slow, so the hang is confirmed with the full time.
    const confirmed =
      isHung && smallest !== fault ? await this.#try(smallest.script, this.#timeout) : smallest;
    this.badEnding = badEnding;
    return confirmed?.verdict === fault.verdict ? confirmed : fault;
  }

  async #learn(): Promise<void> {
    const onBareQuit = this.badEnding;
    if (onBareQuit?.verdict === 'not-started') return void (this.#hopeless = onBareQuit);
    const hasHung = this.#hasHung;
    let fault = await this.#sample();
    if (fault?.isOrderWrong && fault.actual.length < fault.expected.length) {
      const atOnce = {
        fault,
        wording: this.#wording,
        badEnding: this.badEnding,
        hasHung: this.#hasHung,
      };
      [this.isTypedAt, this.badEnding] = [true, onBareQuit];
      fault = await this.#sample();
      if (fault && fault.actual.length <= atOnce.fault.actual.length)
        [this.isTypedAt, fault, this.#wording, this.badEnding] = [
          false,
          atOnce.fault,
          atOnce.wording,
          atOnce.badEnding,
        ];
      else this.#hasHung = hasHung;
    }
    if (fault && fault.verdict !== 'wrong' && fault.actual.length === 0)
      this.#hopeless = onBareQuit ?? fault;
  }

  async #sample(): Promise<Fault | undefined> {
    const run = await this.#send(SAMPLE);
    const isPlain =
      this.#reader.turnsIn(run.output, SAMPLE).length === expectedTurns(SAMPLE).length;
    const talk =
      isPlain || run.output === this.#banner.text
        ? ''
        : (await this.#send(SAMPLE_WITHOUT_TURNS)).output;
    this.#wording = new Wording(run.output, talk, this.#banner);
    return this.#judge(SAMPLE, run);
  }

  async #try(given: Script, seconds?: number): Promise<Fault | undefined> {
    const script = this.#reader.withoutClashes(given);
    return this.#judge(script, await this.#send(script, seconds));
  }

  async #send(script: Script, seconds?: number): Promise<Run> {
    const usual = this.#hasHung
      ? Math.min(this.#timeout, HASTY_SECONDS + 3 * this.#startSeconds)
      : this.#timeout;
    const visit = this.isTypedAt
      ? lineByLine(script, 0.1 + 2 * this.#startSeconds)
      : allAtOnce(script);
    const run = await this.#run(visit, { timeout: seconds ?? usual });
    this.#secondsSpent += run.seconds;
    this.#hasHung ||= run.badEnding?.kind === 'hung';
    return run;
  }

  #judge(script: Script, { badEnding, output, errors }: Run): Fault | undefined {
    const expected = expectedTurns(script);
    // A flood of turns is cut off a lap after it has gone wrong.
    const actual = this.#reader
      .turnsIn(this.#wording.corrected(output, script), script)
      .slice(0, expected.length + MAX_PLAYERS);
    const isOrderWrong = actual.join('\n') !== expected.join('\n');
    const evidence = { script, expected, actual, isOrderWrong, errors };
    if (!badEnding)
      return isOrderWrong
        ? { verdict: 'wrong', reason: whatDiffers(expected, actual), ...evidence }
        : undefined;

    // A grader needs to know when it was not the turn order that failed.
    const aside =
      !isOrderWrong && expected.length > 0 ? ' Its turns in that script were right.' : '';
    const fault = { verdict: badEnding.kind, reason: badEnding.reason + aside, ...evidence };
    this.#hasHung ||= badEnding.kind === 'hung';
    this.badEnding ??= fault;
    return fault;
  }
}

function whatDiffers(expected: readonly string[], actual: readonly string[]): string {
  if (actual.length === 0) return `It never printed the words "${expected[0]}"`;
  const at = [...actual, ''].findIndex((turn, at) => turn !== expected[at]);
  if (at >= expected.length) return `It took a turn too many, at turn ${at + 1}.`;
  return at === actual.length
    ? `It stopped short, before turn ${at + 1}.`
    : `Turn ${at + 1} differs.`;
}
