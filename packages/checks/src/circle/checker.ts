import { MAX_PLAYERS } from '@parlor/circle-game';
import type { BadEnding, Run, Runner } from '../index.js';
import { BARE_QUIT, type Script } from './script.js';
import { shrink } from './shrink.js';
import { expectedTurns, TurnReader } from './turns.js';

/** The most time spent on shrinking. It is short for a hang, where every trial is a wait. */
const SHRINKING_SECONDS = { hung: 5, otherwise: 30 } as const;

/** A script that a program got wrong. */
export interface Fault {
  readonly verdict: 'wrong' | BadEnding['kind'];
  readonly reason: string;
  readonly script: Script;
  readonly expected: readonly string[];
  readonly actual: readonly string[];
  /** The end of the program's standard error. */
  readonly errors: string;
}

/**
 * Tries scripts on one circle program.
 *
 * @example
 * const checker = await CircleChecker.start(run, 5);
 * await checker.firstFault([['ADD X', 'PLAY', 'QUIT']]); // nothing, if X takes a turn
 */
export class CircleChecker {
  readonly #run: Runner;
  readonly #timeout: number;
  /** Ample for a run that does not hang, going by how long a bare QUIT took. */
  readonly #shortTimeout: number;
  readonly #reader: TurnReader;
  readonly #faultOnBareQuit: Fault | undefined;
  #secondsSpent: number = 0;

  private constructor(run: Runner, timeout: number, bareQuit: Run) {
    this.#run = run;
    this.#timeout = timeout;
    this.#shortTimeout = Math.min(timeout, 0.2 + 3 * bareQuit.seconds);
    this.#reader = new TurnReader(bareQuit.output);
    this.#faultOnBareQuit = this.#judge(BARE_QUIT, { ...bareQuit, output: '' });
  }

  /** Runs the program once, to learn its banner. `timeout` is the seconds allowed for a script. */
  static async start(run: Runner, timeout: number): Promise<CircleChecker> {
    return new CircleChecker(run, timeout, await run(asInput(BARE_QUIT), timeout));
  }

  /** The fault in the first of `scripts` that has one. */
  async firstFault(scripts: Iterable<Script>): Promise<Fault | undefined> {
    if (this.#faultOnBareQuit) return this.#faultOnBareQuit;
    for (const script of scripts) {
      const fault = await this.#try(this.#reader.withoutClashes(script), this.#timeout);
      if (fault) return fault;
    }
    return undefined;
  }

  /** The same verdict on the shortest script that can be found in the time. */
  async shrunk(fault: Fault): Promise<Fault> {
    const isHung = fault.verdict === 'hung';
    const deadline = this.#secondsSpent + SHRINKING_SECONDS[isHung ? 'hung' : 'otherwise'];
    let smallest = fault;
    await shrink(fault.script, async (script) => {
      const found = this.#secondsSpent < deadline && (await this.#try(script, this.#shortTimeout));
      if (found && found.verdict === fault.verdict) smallest = found;
      return smallest === found;
    });
    if (!isHung || smallest === fault) return smallest;

    // A trial may only have been slow, so the hang is confirmed with the full time.
    const confirmed = await this.#try(smallest.script, this.#timeout);
    return confirmed?.verdict === 'hung' ? confirmed : fault;
  }

  async #try(script: Script, seconds: number): Promise<Fault | undefined> {
    const run = await this.#run(asInput(script), seconds);
    this.#secondsSpent += run.seconds;
    return this.#judge(script, run);
  }

  #judge(script: Script, { badEnding, output, errors }: Run): Fault | undefined {
    const expected = expectedTurns(script);
    // A flood of turns is cut off a lap after it has gone wrong.
    const actual = this.#reader.turnsIn(output, script).slice(0, expected.length + MAX_PLAYERS);
    const isRight = actual.join('\n') === expected.join('\n');
    const evidence = { script, expected, actual, errors };
    if (!badEnding)
      return isRight
        ? undefined
        : { verdict: 'wrong', reason: whatDiffers(expected, actual), ...evidence };

    // A grader needs to know when it was not the turn order that failed.
    let aside = isRight && expected.length > 0 ? ' Its turns in that script were right.' : '';
    if (script === BARE_QUIT && badEnding.kind !== 'not-started')
      aside = ' That was on a bare QUIT, so no turn was checked.';
    return { verdict: badEnding.kind, reason: badEnding.reason + aside, ...evidence };
  }
}

function asInput(script: Script): string {
  return `${script.join('\n')}\n`;
}

function whatDiffers(expected: readonly string[], actual: readonly string[]): string {
  if (actual.length === 0) return `It never printed the words "${expected[0]}"`;
  const at = [...actual, ''].findIndex((turn, at) => turn !== expected[at]);
  if (at >= expected.length) return `It took a turn too many, at turn ${at + 1}.`;
  return at === actual.length
    ? `It stopped short, before turn ${at + 1}.`
    : `Turn ${at + 1} differs.`;
}
