import type { Runner } from '../visit.js';
import { faultIn, type Fault } from './fault.js';
import { BARE_QUIT, joined, type Script } from './script.js';
import { allAtOnce, lineByLine, type Run } from './sending.js';
import { shrink } from './shrink.js';
import { Banner, expectedTurns, TurnReader } from './turns.js';
import { SAMPLE, SAMPLE_WITHOUT_TURNS, Wording } from './wording.js';

/** The most time spent on shrinking. It is short for a hang, where every trial is a wait. */
const SHRINKING_SECONDS = { hung: 3, otherwise: 30 } as const;
/** A program that takes longer to start gets each topic's scripts as one, as long as that passes. */
const SLOW_START_SECONDS = 0.3;
/** Once a program has hung, a script gets only this, and three times the longest that one has taken. */
const HASTY_SECONDS = 0.5;

/** How a program must be spoken to, and how it speaks. */
export interface Habits {
  readonly isTypedAt: boolean;
  readonly wording: Wording;
}

/**
 * Tries scripts on one circle program.
 *
 * @example
 * const checker = await CircleChecker.start(run, 5);
 * await checker.firstWrongOrder([['ADD X', 'PLAY', 'QUIT']]); // nothing, if X takes a turn
 */
export class CircleChecker {
  /** The first bad ending that counts. */
  badEnding: Fault | undefined;
  /** Set if it ends badly before it has taken any turn, so that no script is worth sending. */
  hopeless: Fault | undefined;
  habits: Habits;
  readonly #run: Runner;
  readonly #timeout: number;
  readonly #startSeconds: number;
  readonly #banner: Banner;
  readonly #reader: TurnReader;
  #hasHung: boolean = false;
  #longestSeconds: number;
  #secondsSpent: number = 0;

  private constructor(run: Runner, timeout: number, bareQuit: Run) {
    this.#run = run;
    this.#timeout = timeout;
    // How long a hang or a flood went on says nothing of the start.
    const isTimed = !bareQuit.badEnding || bareQuit.badEnding.kind === 'crashed';
    this.#longestSeconds = this.#startSeconds = isTimed ? bareQuit.seconds : SLOW_START_SECONDS;
    this.#banner = new Banner(bareQuit.output.slice(0, 20_000));
    this.#reader = new TurnReader(this.#banner);
    this.habits = { isTypedAt: false, wording: new Wording('', '', this.#banner) };
    this.#count(faultIn(BARE_QUIT, bareQuit, []));
  }

  /** Runs the program a few times, to learn its banner and its ways. `timeout` is the seconds allowed for a script. */
  static async start(run: Runner, timeout: number): Promise<CircleChecker> {
    const checker = new CircleChecker(run, timeout, await run(allAtOnce(BARE_QUIT), { timeout }));
    await checker.#learn();
    return checker;
  }

  /** The fault in the first of `scripts` whose turns are wrong. `onRight` is told how many more were right. */
  async firstWrongOrder(
    scripts: readonly Script[],
    onRight?: (count: number) => void,
  ): Promise<Fault | undefined> {
    if (this.hopeless) return this.hopeless;
    let hasJoined = false;
    for (const [at, script] of scripts.entries()) {
      if (!hasJoined && (this.#hasHung || this.#startSeconds >= SLOW_START_SECONDS)) {
        hasJoined = true;
        // Its fault does not count, as it may only have been too long.
        const fault = await this.#try(joined(scripts.slice(at)));
        if (!fault || (!fault.isOrderWrong && this.badEnding))
          return void onRight?.(scripts.length - at);
      }
      const fault = this.#count(await this.#try(script));
      if (fault?.isOrderWrong) return fault;
      onRight?.(1);
    }
    return undefined;
  }

  /** The same fault on the shortest script that can be found in the time. */
  async shrunk(fault: Fault): Promise<Fault> {
    const isHung = fault.verdict === 'hung';
    const deadline = this.#secondsSpent + SHRINKING_SECONDS[isHung ? 'hung' : 'otherwise'];
    const seconds = Math.min(this.#timeout, 0.2 + 3 * this.#startSeconds);
    let smallest = fault;
    await shrink(fault.script, async (script) => {
      const found = this.#secondsSpent < deadline && (await this.#try(script, seconds));
      if (found && found.verdict === fault.verdict) smallest = found;
      return smallest === found;
    });
    if (!isHung || smallest === fault) return smallest;

    // A trial may only have been slow, so the hang is confirmed with the full time.
    const confirmed = await this.#try(smallest.script, this.#timeout);
    return confirmed?.verdict === 'hung' ? confirmed : fault;
  }

  async #learn(): Promise<void> {
    const turnsOf = (fault: Fault | undefined): number =>
      (fault?.actual ?? expectedTurns(SAMPLE)).length;
    let sample = await this.#sample(false);
    if (turnsOf(sample.fault) < turnsOf(undefined)) {
      const typed = await this.#sample(true);
      if (turnsOf(typed.fault) > turnsOf(sample.fault)) sample = typed;
    }
    this.habits = sample.habits;
    const fault = this.#count(sample.fault);
    if (fault && fault.verdict !== 'wrong' && fault.actual.length === 0)
      this.hopeless = this.badEnding;
  }

  async #sample(isTypedAt: boolean): Promise<{ habits: Habits; fault: Fault | undefined }> {
    const run = await this.#send(SAMPLE, isTypedAt);
    const isPlain =
      this.#reader.turnsIn(run.output, SAMPLE).length === expectedTurns(SAMPLE).length;
    const talk =
      isPlain || run.output === this.#banner.text
        ? undefined
        : await this.#send(SAMPLE_WITHOUT_TURNS, isTypedAt);
    const habits = {
      isTypedAt,
      wording: new Wording(run.output, talk?.output ?? '', this.#banner),
    };
    return { habits, fault: this.#judge(SAMPLE, run, habits) };
  }

  /** Holds a fault against the program. */
  #count(fault: Fault | undefined): Fault | undefined {
    if (fault && fault.verdict !== 'wrong') this.badEnding ??= fault;
    this.#hasHung ||= fault?.verdict === 'hung';
    return fault;
  }

  async #try(given: Script, seconds?: number): Promise<Fault | undefined> {
    const script = this.#reader.withoutClashes(given);
    return this.#judge(
      script,
      await this.#send(script, this.habits.isTypedAt, seconds),
      this.habits,
    );
  }

  async #send(script: Script, isTypedAt: boolean, seconds?: number): Promise<Run> {
    const hasty = Math.ceil(10 * (HASTY_SECONDS + 3 * this.#longestSeconds)) / 10;
    const timeout = seconds ?? Math.min(this.#timeout, this.#hasHung ? hasty : Infinity);
    const visit = isTypedAt ? lineByLine(script, 0.1 + 2 * this.#startSeconds) : allAtOnce(script);
    const run = await this.#run(visit, { timeout });
    this.#secondsSpent += run.seconds;
    if (!run.badEnding) this.#longestSeconds = Math.max(this.#longestSeconds, run.seconds);
    return run;
  }

  #judge(script: Script, run: Run, { wording }: Habits): Fault | undefined {
    return faultIn(
      script,
      run,
      this.#reader.turnsIn(wording.corrected(run.output, script), script),
    );
  }
}
