// Gives each run of a check a number and a seed, and keeps what is needed to play it again.
import { seededDice, type Dice } from '@parlor/dice';
import {
  overhearing,
  type Heard,
  type Move,
  type Play,
  type Runner,
  type RunOptions,
} from '../runner.js';
import type { Transcript } from '../transcript.js';

/** Seeds are added to a clock's seconds, which must stay within 31 bits. */
const SEEDS = 500_000_000;
/** A stream of the check's seed that no assignment uses. */
const STREAM = 100;
/** A longer run, such as the duels, would take too long to play again. */
const MOST_STEPS = 500;

/** A move, and all that was printed until the next line was typed. */
export interface Step {
  readonly move: Move;
  readonly output: string;
  readonly errors: string;
}

export interface Recording {
  readonly run: number;
  readonly options: RunOptions;
  readonly steps: readonly Step[];
  readonly ending: Heard['kind'];
}

export class Recorder {
  readonly recordings: Recording[] = [];
  readonly #run: Runner;
  readonly #dice: Dice;
  #hasFlooded: boolean = false;

  constructor(run: Runner, seed: number) {
    [this.#run, this.#dice] = [run, seededDice(seed, STREAM)];
  }

  readonly play: Play = async (interaction, unseeded) => {
    const [options, steps] = [
      { ...unseeded, seed: this.newSeed(), hasFlooded: this.#hasFlooded },
      new Array<Step>(),
    ];
    let ending: Heard['kind'] = 'waiting';
    const onHeard = (move: Move, { kind, output, errors }: Heard): void => {
      const last = move.kind === 'listen' ? steps.pop() : undefined;
      steps.push({
        move: last?.move ?? move,
        output: (last?.output ?? '') + output,
        errors: (last?.errors ?? '') + errors,
      });
      ending = kind;
      this.#hasFlooded ||= kind === 'flooded';
    };
    const transcript = await this.#run(overhearing(interaction, onHeard), options);
    const run = this.recordings.length + 1;
    this.recordings.push({
      run,
      options: { ...options, hasFlooded: this.#hasFlooded },
      steps,
      ending,
    });
    return { ...transcript, run };
  };

  newSeed(): number {
    return this.#dice.roll(SEEDS);
  }

  /** The runs that are quick to play again, those that printed most first. */
  get replayable(): Recording[] {
    const lengthOf = ({ steps }: Recording): number =>
      steps.reduce((sum, { output }) => sum + output.length, 0);
    return this.recordings
      .filter(({ steps, ending }) => steps.length <= MOST_STEPS && ending !== 'slow')
      .map((it) => (it.ending === 'hung' ? { ...it, steps: it.steps.slice(0, -1) } : it))
      .sort((one, other) => lengthOf(other) - lengthOf(one));
  }
}

/** The lines that a move types. */
export function linesIn(move: Move): string[] {
  if (move.kind === 'listen') return [];
  return move.kind === 'type' ? [move.line] : move.input.split('\n').slice(0, -1);
}

/** Our side of a recorded run. */
export function transcriptOf({ run, steps }: Recording): Transcript {
  const exchanges = steps
    .flatMap(({ move }) => linesIn(move))
    .map((line) => ({
      answer: { line, meaning: '', isGuess: false },
      printed: '',
      errors: '',
      seconds: 0,
    }));
  return { run, exchanges, ending: { kind: 'exited' } };
}
