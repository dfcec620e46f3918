// Sends a circle program its scripts, and writes each run down. It reads the turns only to choose what to send next.
import type { CheckOptions } from '../checker.js';
import type { Runner } from '../runner.js';
import { outputOf, secondsOf } from '../transcript.js';
import { ScriptReader, tookNoTurn, type ScriptTranscript, type ScriptTrial } from './read.js';
import { BARE_QUIT, joined, type Script } from './script.js';
import { allAtOnce, lineByLine } from './sending.js';
import { shrink } from './shrink.js';
import { isTopic, scriptsByTopic, type Topic } from './topics.js';
import { expectedTurns } from './turns.js';
import { SAMPLE, SAMPLE_WITHOUT_TURNS } from './wording.js';

/** The most time spent on shrinking. It is short for a hang, where every trial is a wait. */
const SHRINKING_SECONDS = { hung: 3, otherwise: 30 } as const;
/** A program that takes longer to start gets each topic's scripts as one, as long as that goes right. */
const SLOW_START_SECONDS = 0.3;
/** Once a program has hung, a script gets only this, and three times the longest that one has taken. */
const HASTY_SECONDS = 0.5;

export interface Played {
  readonly transcripts: readonly ScriptTranscript[];
  /** Whether it loses lines that arrive together, and so was sent one at a time. */
  readonly needsOneLineAtATime: boolean;
}

export async function play(run: Runner, options: CheckOptions): Promise<Played> {
  const sender = new Sender(run, options.timeout);
  const sample = await sender.learn();
  const topics = [...scriptsByTopic(options.seed)];
  const wentRight: boolean[] = [];
  for (const [topic, scripts] of tookNoTurn(sample) ? [] : topics) {
    // It would only meet an earlier topic's fault again.
    if (topic === 'mixed' && new Set(wentRight).size > 1) break;
    if (sender.kept.some(({ transcript }) => transcript.ending.kind === 'slow')) break;
    wentRight.push(await sender.sendTopic(topic, scripts));
    options.onProgress?.(wentRight.length / topics.length);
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
  #startSeconds: number = SLOW_START_SECONDS;
  #longestSeconds: number = 0;

  constructor(run: Runner, timeout: number) {
    [this.#run, this.#timeout] = [run, timeout];
  }

  /** Learns its banner, its words for a turn, and how it must be sent its lines. Gives the sample. */
  async learn(): Promise<ScriptTrial> {
    const banner = await this.#send('banner', BARE_QUIT);
    // How long a hang or a flood went on says nothing of the start.
    if (['exited', 'crashed'].includes(banner.transcript.ending.kind))
      this.#startSeconds = secondsOf(banner.transcript);
    this.#longestSeconds = this.#startSeconds;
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

  /** Stops at the first script whose turns differ, and says whether none did. */
  async sendTopic(topic: Topic, scripts: readonly Script[]): Promise<boolean> {
    let hasJoined = false;
    for (const [at, script] of scripts.entries()) {
      if (!hasJoined && (this.#hasHung || this.#startSeconds >= SLOW_START_SECONDS)) {
        hasJoined = true;
        // It is kept only if it brings nothing new, as it may have been too long.
        const all = await this.#send(topic, joined(scripts.slice(at)));
        const isNews = all.end === 'cut short' && !this.kept.some(({ end }) => end === 'cut short');
        if (all.areTurnsRight && !isNews) {
          this.kept.push(all);
          return true;
        }
      }
      const one = await this.#send(topic, script);
      this.kept.push(one);
      if (!one.areTurnsRight) return false;
    }
    return true;
  }

  async shrinkFirstFault(): Promise<void> {
    const first =
      this.kept.find((it) => isTopic(it.transcript.purpose) && !it.areTurnsRight) ??
      this.kept.find(({ end }) => end === 'cut short');
    if (!first || ['not-started', 'slow'].includes(first.transcript.ending.kind)) return;
    const { purpose, script, ending } = first.transcript;
    const goesAlike = (it: ScriptTrial): boolean =>
      it.transcript.ending.kind === ending.kind && (ending.kind !== 'exited' || !it.areTurnsRight);

    let secondsLeft: number = SHRINKING_SECONDS[ending.kind === 'hung' ? 'hung' : 'otherwise'];
    let smallest = first;
    await shrink(script, async (shorter) => {
      if (secondsLeft <= 0) return false;
      const trial = await this.#send(purpose, shorter, 0.2 + 3 * this.#startSeconds);
      secondsLeft -= secondsOf(trial.transcript);
      if (goesAlike(trial)) smallest = trial;
      return smallest === trial;
    });
    // A trial may only have been slow, so a hang is confirmed with the full time.
    if (ending.kind === 'hung' && smallest !== first)
      smallest = await this.#send(purpose, smallest.transcript.script, Infinity);
    const { transcript } = goesAlike(smallest) ? smallest : first;
    this.kept.push({ ...smallest, transcript: { ...transcript, isShrunk: true } });
  }

  get #hasHung(): boolean {
    return this.kept.some(({ transcript }) => transcript.ending.kind === 'hung');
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
    seconds?: number,
  ): Promise<ScriptTrial> {
    const script = this.#reader.turns.withoutClashes(given);
    const hasty = Math.ceil(10 * (HASTY_SECONDS + 3 * this.#longestSeconds)) / 10;
    const timeout = Math.min(this.#timeout, seconds ?? (this.#hasHung ? hasty : Infinity));
    const sending = this.needsOneLineAtATime
      ? lineByLine(script, 0.1 + 2 * this.#startSeconds)
      : allAtOnce(script);
    const transcript = await this.#run(sending, { timeout });
    if (transcript.ending.kind === 'exited')
      this.#longestSeconds = Math.max(this.#longestSeconds, secondsOf(transcript));
    return this.#reader.read({ ...transcript, script, purpose });
  }
}
