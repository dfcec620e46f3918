// Sends a circle program its scripts, and writes each run down. It reads the turns only to choose what to send next.
import type { CheckOptions } from '../checker.js';
import { judge } from '../judge.js';
import type { Runner } from '../runner.js';
import { outputOf, secondsOf } from '../transcript.js';
import { CHECKS } from './checks.js';
import { ScriptReader, tookNoTurn, type ScriptTranscript, type ScriptTrial } from './read.js';
import { BARE_QUIT, joined, type Script } from './script.js';
import { allAtOnce, lineByLine } from './sending.js';
import { shrink } from './shrink.js';
import { isTopic, scriptsByTopic, type Topic } from './topics.js';
import { expectedTurns } from './turns.js';
import { SAMPLE, SAMPLE_WITHOUT_TURNS } from './wording.js';

/** Runs are counted and not timed, so that any computer finds the same script. A hang is a long wait. */
const SHRINKING = { runs: 200, runsPerHang: 40 } as const;
/** Once a program has hung, a script gets only this, and three times the longest that one has taken. */
const HASTY_SECONDS = 0.5;
const HUNG_AGAIN = {
  kind: 'hung',
  reason: 'It had hung before, so it was given less time.',
} as const;

export interface Played {
  readonly transcripts: readonly ScriptTranscript[];
  /** Whether it loses lines that arrive together, and so was sent one at a time. */
  readonly needsOneLineAtATime: boolean;
}

export async function play(run: Runner, options: CheckOptions): Promise<Played> {
  const sender = new Sender(run, options.timeout);
  const sample = await sender.learn();
  const topics = [...scriptsByTopic(options.seed)];
  for (const [at, [topic, scripts]] of tookNoTurn(sample) ? [] : topics.entries()) {
    const isLeftUnrun = judge(CHECKS, sender.kept).some(
      ({ id, result }) => id === topic && result === 'pass',
    );
    if (isLeftUnrun || sender.hasEnded('slow')) break;
    await sender.sendTopic(topic, scripts);
    options.onProgress?.((at + 1) / topics.length);
  }
  await sender.shrinkFirstFault();
  return {
    transcripts: sender.kept.map(({ transcript }) => transcript),
    needsOneLineAtATime: sender.needsOneLineAtATime,
  };
}

class Sender {
  readonly kept: ScriptTrial[] = [];
  needsOneLineAtATime: boolean = false;
  readonly #run: Runner;
  readonly #timeout: number;
  #reader: ScriptReader = new ScriptReader([]);
  /** For a program that ends with "Press Enter to exit". */
  #needsLastEnter: boolean = false;
  /** Of the runs that ended well. */
  #longestSeconds: number | undefined;

  constructor(run: Runner, timeout: number) {
    [this.#run, this.#timeout] = [run, timeout];
  }

  /** Learns its banner, its words for a turn, and how it must be sent its lines. Gives the sample. */
  async learn(): Promise<ScriptTrial> {
    let banner = await this.#send('banner', BARE_QUIT);
    if (banner.end === 'cut short') {
      this.#needsLastEnter = true;
      const withEnter = await this.#send('banner', BARE_QUIT);
      this.#needsLastEnter = withEnter.end !== 'cut short';
      if (this.#needsLastEnter) banner = withEnter;
    }
    this.kept.push(banner);

    let samples = await this.#sendSamples(banner.transcript);
    if (samples[0].actual.length < samples[0].expected.length) {
      this.needsOneLineAtATime = true;
      const typed = await this.#sendSamples(banner.transcript);
      this.needsOneLineAtATime = typed[0].actual.length > samples[0].actual.length;
      if (this.needsOneLineAtATime) samples = typed;
    }
    this.kept.push(...samples);
    this.#reader = new ScriptReader(this.kept.map(({ transcript }) => transcript));
    return samples[0];
  }

  /** A wrong turn does not stop it, as a later script may crash the program. */
  async sendTopic(topic: Topic, scripts: readonly Script[]): Promise<void> {
    for (const [at, script] of scripts.entries()) {
      const one = await this.#send(topic, script);
      this.kept.push(one);
      if (one.end === 'cut short' && !one.areTurnsRight) return;
      // One that hangs after all its turns would be waited for at each script, so the rest go as one.
      if (one.transcript.ending.kind !== 'hung' || at === scripts.length - 1) continue;
      const rest = await this.#send(topic, joined(scripts.slice(at + 1)));
      if (rest.areTurnsRight) return;
    }
  }

  async shrinkFirstFault(): Promise<void> {
    const first =
      this.kept.find((it) => isTopic(it.transcript.purpose) && !it.areTurnsRight) ??
      this.kept.find(({ end }) => end === 'cut short');
    if (!first || ['not-started', 'slow'].includes(first.transcript.ending.kind)) return;
    const { purpose, script, ending } = first.transcript;
    const goesAlike = (it: ScriptTrial): boolean =>
      it.transcript.ending.kind === ending.kind && (ending.kind !== 'exited' || !it.areTurnsRight);

    let runsLeft: number = SHRINKING.runs;
    let smallest = first;
    await shrink(script, async (shorter) => {
      if (runsLeft <= 0) return false;
      const trial = await this.#send(purpose, shorter, true);
      runsLeft -= trial.transcript.ending.kind === 'hung' ? SHRINKING.runsPerHang : 1;
      if (goesAlike(trial)) smallest = trial;
      return smallest === trial;
    });
    // A trial may only have been slow, so a hang is confirmed with the full time.
    if (ending.kind === 'hung' && smallest !== first)
      smallest = await this.#send(purpose, smallest.transcript.script, false);
    const { transcript } = goesAlike(smallest) ? smallest : first;
    this.kept.push({ ...smallest, transcript: { ...transcript, isShrunk: true } });
  }

  hasEnded(kind: 'hung' | 'slow'): boolean {
    return this.kept.some(({ transcript }) => transcript.ending.kind === kind);
  }

  /** The sample, and what it prints with no turns if that is needed to tell its turns from its talk. */
  async #sendSamples(banner: ScriptTranscript): Promise<[ScriptTrial, ...ScriptTrial[]]> {
    const { transcript: sample } = await this.#send('sample', SAMPLE);
    const turns = new ScriptReader([banner]).read(sample).actual;
    const isPlain =
      turns.length === expectedTurns(SAMPLE).length || outputOf(sample) === outputOf(banner);
    const talk = isPlain ? [] : [await this.#send('sample without turns', SAMPLE_WITHOUT_TURNS)];
    const reader = new ScriptReader([banner, sample, ...talk.map(({ transcript }) => transcript)]);
    return [reader.read(sample), ...talk];
  }

  async #send(
    purpose: ScriptTranscript['purpose'],
    given: Script,
    isHasty: boolean = this.hasEnded('hung'),
  ): Promise<ScriptTrial> {
    const script = this.#reader.turns.withoutClashes(given);
    const lines = this.#needsLastEnter ? [...script, '', ''] : script;
    const usual = this.#longestSeconds ?? HASTY_SECONDS;
    const timeout = Math.min(this.#timeout, isHasty ? HASTY_SECONDS + 3 * usual : Infinity);
    const sending = this.needsOneLineAtATime
      ? lineByLine(lines, 0.1 + 2 * usual)
      : allAtOnce(lines);
    const transcript = await this.#run(sending, { timeout });
    const { kind } = transcript.ending;
    if (kind === 'exited')
      this.#longestSeconds = Math.max(this.#longestSeconds ?? 0, secondsOf(transcript));
    const ending = isHasty && kind === 'hung' ? HUNG_AGAIN : transcript.ending;
    return this.#reader.read({ ...transcript, ending, script, purpose });
  }
}
