// Reads the turns in each transcript, in the program's own words for them.
import { MAX_PLAYERS } from '@parlor/circle-game';
import type { Trial } from '../check.js';
import { outputOf, type Transcript } from '../transcript.js';
import type { Script } from './script.js';
import type { Topic } from './topics.js';
import { Banner, expectedTurns, TurnReader } from './turns.js';
import { Wording } from './wording.js';

export interface ScriptTranscript extends Transcript {
  readonly script: Script;
  /** The first three show how the program speaks. */
  readonly purpose: 'banner' | 'sample' | 'sample without turns' | Topic;
  /** Whether it is the shortest script found that goes as the first faulty one did. */
  readonly isShrunk?: boolean;
}

export interface ScriptTrial extends Trial {
  readonly transcript: ScriptTranscript;
  readonly expected: readonly string[];
  /** The turns that it took, in the assignment's words and in its own. */
  readonly actual: readonly string[];
  readonly printed: readonly string[];
  readonly areTurnsRight: boolean;
  readonly wording: Wording;
}

/** Reads one program's transcripts, going by those that show how it speaks. */
export class ScriptReader {
  readonly turns: TurnReader;
  readonly wording: Wording;
  readonly #banner: Banner;

  constructor(transcripts: readonly ScriptTranscript[]) {
    const outputFor = (wanted: ScriptTranscript['purpose']): string =>
      transcripts
        .filter(({ purpose, isShrunk }) => purpose === wanted && !isShrunk)
        .map(outputOf)
        .join('');
    const banner = new Banner(outputFor('banner').slice(0, 20_000));
    this.#banner = banner;
    this.turns = new TurnReader(banner);
    this.wording = new Wording(outputFor('sample'), outputFor('sample without turns'), banner);
  }

  readonly read = (transcript: ScriptTranscript): ScriptTrial => {
    const { script, purpose, ending } = transcript;
    const expected = expectedTurns(script);
    // A flood of turns is cut off a lap after it has gone wrong.
    const turns = this.#turnsIn(transcript).slice(0, expected.length + MAX_PLAYERS);
    const [actual, printed] = [turns.map(({ turn }) => turn), turns.map(({ said }) => said)];
    const finished =
      purpose === 'banner' || purpose === 'sample without turns' ? undefined : 'finished';
    return {
      transcript,
      expected,
      actual,
      printed,
      wording: this.wording,
      doubts: [],
      areTurnsRight: actual.join('\n') === expected.join('\n'),
      end: ending.kind === 'exited' ? finished : 'cut short',
    };
  };

  #turnsIn(transcript: ScriptTranscript): { turn: string; said: string }[] {
    const [output, { script }] = [outputOf(transcript), transcript];
    const own = output.split('\n');
    return this.wording
      .corrected(output, script)
      .split('\n')
      .flatMap((line, at) =>
        this.turns.turnsIn(line, script).map((turn) => ({
          turn,
          said: line === own[at] ? turn : this.#banner.afterPrompts(own[at] ?? '').trim(),
        })),
      );
  }
}

/** Every script, the shrunk one first. */
export function readScripts(transcripts: readonly ScriptTranscript[]): ScriptTrial[] {
  const rankOf = ({ isShrunk }: ScriptTranscript): number => (isShrunk ? 0 : 1);
  return transcripts
    .toSorted((a, b) => rankOf(a) - rankOf(b))
    .map(new ScriptReader(transcripts).read);
}

/** A program that ends badly before any turn of the sample can show nothing more. */
export function tookNoTurn({ end, actual }: ScriptTrial): boolean {
  return end === 'cut short' && actual.length === 0;
}
