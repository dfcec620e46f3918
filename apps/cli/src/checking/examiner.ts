import { CircleList } from '@parlor/circle-array';
import { MAX_PLAYERS } from '@parlor/circle-game';
import {
  BARE_QUIT,
  expectedTurns,
  shrink,
  TurnReader,
  type Script,
} from '@parlor/circle-game/internal/check';
import { isDeepStrictEqual } from 'node:util';
import type { Program } from './program.js';
import { runScript, type Mishap, type Run } from './run-script.js';

/** The most time spent on shrinking. It is short for a hang, where every trial is a wait. */
const SHRINKING_SECONDS = { hung: 5, otherwise: 30 } as const;

/** A script that a program got wrong. */
export interface Fault {
  readonly verdict: 'wrong' | Mishap['verdict'];
  readonly reason: string;
  readonly script: Script;
  readonly expected: readonly string[];
  readonly actual: readonly string[];
  /** The end of the program's standard error. */
  readonly errors: string;
}

/** Tries scripts on one program. */
export class Examiner {
  readonly #program: Program;
  readonly #timeout: number;
  /** Ample for a run that does not hang, going by how long a bare QUIT took. */
  readonly #shortTimeout: number;
  readonly #reader: TurnReader;
  readonly #faultOnBareQuit: Fault | undefined;

  private constructor(program: Program, timeout: number, bareQuit: Run, seconds: number) {
    this.#program = program;
    this.#timeout = timeout;
    this.#shortTimeout = Math.min(timeout, 0.2 + 3 * seconds);
    this.#reader = new TurnReader(bareQuit.output);
    this.#faultOnBareQuit = this.#judge(BARE_QUIT, { ...bareQuit, output: '' });
  }

  /** Runs the program once, to learn its banner. `timeout` is the seconds allowed for a script. */
  static async meet(program: Program, timeout: number): Promise<Examiner> {
    const start = performance.now();
    const bareQuit = await runScript(program, BARE_QUIT, timeout);
    return new Examiner(program, timeout, bareQuit, (performance.now() - start) / 1000);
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
    const deadline = performance.now() + 1000 * SHRINKING_SECONDS[isHung ? 'hung' : 'otherwise'];
    let smallest = fault;
    await shrink(fault.script, async (script) => {
      const found = performance.now() < deadline && (await this.#try(script, this.#shortTimeout));
      if (found && found.verdict === fault.verdict) smallest = found;
      return smallest === found;
    });
    if (!isHung || smallest === fault) return smallest;

    // A trial may only have been slow, so the hang is confirmed with the full time.
    const confirmed = await this.#try(smallest.script, this.#timeout);
    return confirmed?.verdict === 'hung' ? confirmed : fault;
  }

  async #try(script: Script, seconds: number): Promise<Fault | undefined> {
    return this.#judge(script, await runScript(this.#program, script, seconds));
  }

  #judge(script: Script, { mishap, output, errors }: Run): Fault | undefined {
    const expected = expectedTurns(script, new CircleList(MAX_PLAYERS));
    // A flood of turns is cut off a lap after it has gone wrong.
    const actual = this.#reader.turnsIn(output, script).slice(0, expected.length + MAX_PLAYERS);
    const isRight = isDeepStrictEqual(actual, expected);
    const evidence = { script, expected, actual, errors };
    if (!mishap)
      return isRight
        ? undefined
        : { verdict: 'wrong', reason: whatDiffers(expected, actual), ...evidence };

    // A grader needs to know when it was not the turn order that failed.
    let aside = isRight && expected.length > 0 ? ' Its turns in that script were right.' : '';
    if (script === BARE_QUIT && mishap.verdict !== 'not-started')
      aside = ' That was on a bare QUIT, so no turn was checked.';
    return { verdict: mishap.verdict, reason: mishap.reason + aside, ...evidence };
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
