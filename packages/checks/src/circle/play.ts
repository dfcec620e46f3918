// Sends a circle program its scripts, and writes each run down. It reads the turns only to choose what to send next.
import type { CheckOptions } from '../checker.js';
import { judge } from '../judge.js';
import type { Play } from '../runner.js';
import { outputOf, secondsOf } from '../transcript.js';
import { CHECKS } from './checks.js';
import { ScriptReader, tookNoTurn, type ScriptTranscript, type ScriptTrial } from './read.js';
import { BARE_QUIT, joined, type Script } from './script.js';
import { MANNERS, send, type Manner } from './sending.js';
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
  readonly manner: Manner;
}

type Samples = readonly [banner: ScriptTrial, sample: ScriptTrial, ...talk: ScriptTrial[]];

export async function play(run: Play, options: CheckOptions): Promise<Played> {
  const sender = new Sender(run, options.timeout);
  const sample = await sender.learn();
  const topics = [...scriptsByTopic(options.seed)];
  for (const [at, [topic, scripts]] of tookNoTurn(sample) ? [] : topics.entries()) {
    const isLeftUnrun = judge(CHECKS, sender.kept).some(
      ({ id, result, after }) => id === topic && result === 'pass' && after,
    );
    if (isLeftUnrun || sender.kept.some((it) => it.transcript.ending.kind === 'slow')) break;
    await sender.sendTopic(topic, scripts);
    options.onProgress?.((at + 1) / topics.length);
  }
  await sender.shrinkFirstFault();
  return {
    transcripts: sender.kept.map(({ transcript }) => transcript),
    manner: sender.manner,
  };
}

class Sender {
  readonly kept: ScriptTrial[] = [];
  manner: Manner = MANNERS[0];
  readonly #run: Play;
  readonly #timeout: number;
  #reader: ScriptReader = new ScriptReader([]);
  /** Of the runs that ended well. */
  #longestSeconds: number | undefined;

  constructor(run: Play, timeout: number) {
    [this.#run, this.#timeout] = [run, timeout];
  }

  /** Learns its banner, its words for a turn, and how it must be sent its lines. Gives the sample. */
  async learn(): Promise<ScriptTrial> {
    let best = await this.#sendSamples(false);
    for (const manner of MANNERS.slice(1)) {
      if (lacksIn(best) === 0) break;
      const before = this.manner;
      this.manner = manner;
      const tried = await this.#sendSamples(best.some(hasHung));
      if (lacksIn(tried) < lacksIn(best)) best = tried;
      else this.manner = before;
    }
    this.kept.push(...best);
    this.#reader = new ScriptReader(best.map(({ transcript }) => transcript));
    return best[1];
  }

  /** A wrong turn does not stop it, as a later script may crash the program. */
  async sendTopic(topic: Topic, scripts: readonly Script[]): Promise<void> {
    for (const [at, script] of scripts.entries()) {
      const one = await this.#send(topic, script);
      this.kept.push(one);
      if (one.end === 'cut short' && !one.areTurnsRight) return;
      // One that hangs after all its turns would be waited for at each script, so the rest go as one.
      if (!hasHung(one) || at === scripts.length - 1) continue;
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
      runsLeft -= hasHung(trial) ? SHRINKING.runsPerHang : 1;
      if (goesAlike(trial)) smallest = trial;
      return smallest === trial;
    });
    // A trial may only have been slow, so a hang is confirmed with the full time.
    if (ending.kind === 'hung' && smallest !== first)
      smallest = await this.#send(purpose, smallest.transcript.script, false);
    const { transcript } = goesAlike(smallest) ? smallest : first;
    this.kept.push({ ...smallest, transcript: { ...transcript, isShrunk: true } });
  }

  /** What it prints with no turns is sent for only if that is needed to tell its turns from its talk. */
  async #sendSamples(isHasty: boolean): Promise<Samples> {
    const banner = await this.#send('banner', BARE_QUIT, isHasty);
    const { transcript: sample } = await this.#send('sample', SAMPLE, isHasty || hasHung(banner));
    const turns = new ScriptReader([banner.transcript]).read(sample).actual;
    const isPlain =
      turns.length === expectedTurns(SAMPLE).length ||
      outputOf(sample) === outputOf(banner.transcript);
    const talk = isPlain
      ? []
      : [
          await this.#send(
            'sample without turns',
            SAMPLE_WITHOUT_TURNS,
            isHasty || hasHung(banner),
          ),
        ];
    const reader = new ScriptReader([
      banner.transcript,
      sample,
      ...talk.map((it) => it.transcript),
    ]);
    return [banner, reader.read(sample), ...talk];
  }

  async #send(
    purpose: ScriptTranscript['purpose'],
    given: Script,
    isHasty: boolean = this.kept.some(hasHung),
  ): Promise<ScriptTrial> {
    const script = this.#reader.turns.withoutClashes(given);
    const usual = this.#longestSeconds ?? HASTY_SECONDS;
    const timeout = Math.min(this.#timeout, isHasty ? HASTY_SECONDS + 3 * usual : Infinity);
    const transcript = await this.#run(send(script, this.manner, 0.1 + 2 * usual), { timeout });
    const { kind } = transcript.ending;
    if (kind === 'exited')
      this.#longestSeconds = Math.max(this.#longestSeconds ?? 0, secondsOf(transcript));
    const ending = isHasty && kind === 'hung' ? HUNG_AGAIN : transcript.ending;
    return this.#reader.read({ ...transcript, ending, script, purpose });
  }
}

function hasHung({ transcript }: ScriptTrial): boolean {
  return transcript.ending.kind === 'hung';
}

/** The turns that the sample lacks, and the runs that did not end well. */
function lacksIn([banner, sample]: Samples): number {
  const badEndings = [banner, sample].filter(({ end }) => end === 'cut short').length;
  return Math.max(0, sample.expected.length - sample.actual.length) + badEndings;
}
