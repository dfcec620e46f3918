// A check is a transducer that faces the other way: a program's output goes in, and a line comes out.

/** What we do next. */
export type Move =
  /** Types a line, and waits until the program wants another. */
  | { readonly kind: 'type'; readonly line: string }
  /** Types nothing, and waits for more output: for `seconds`, or else for the whole timeout. */
  | { readonly kind: 'listen'; readonly seconds?: number }
  /** Sends all that is left, as from a file, and waits for the program to end. */
  | { readonly kind: 'finish'; readonly input: string };

/** How a program ended, if not by a clean exit. */
export interface BadEnding {
  /** It is `slow` if its time ran out while it was still printing, with pauses. */
  readonly kind: 'crashed' | 'hung' | 'flooded' | 'slow' | 'not-started';
  readonly reason: string;
  /** Present if it ended by itself, with an exit code other than 0. */
  readonly exitCode?: number;
}

export type Ending = BadEnding | { readonly kind: 'exited' };

/** A program that is not `isSure` to be waiting has only gone quiet, and may be asleep or at work. */
export interface Waiting {
  readonly kind: 'waiting';
  readonly isSure: boolean;
}

/** What came of a move. */
export type Heard = (Waiting | Ending) & {
  /** Standard output and standard error since the last move, without colour codes. */
  readonly output: string;
  readonly errors: string;
  /** Since the program started. */
  readonly seconds: number;
};

/** One run of a program, from our side. It returns what it has seen. */
export type Interaction<Seen> = Generator<Move, Seen, Heard>;

export interface RunOptions {
  /** The seconds after which a silent program has hung. */
  readonly timeout: number;
  /** Whether it has flooded before, and so is given less room to. */
  readonly hasFlooded?: boolean;
  /** What the program's clock follows, and so its dice. */
  readonly seed?: number;
  /** Whether its clock must have moved on since the last run, even where that is the real one. */
  readonly isLater?: boolean;
  /** What it gets besides its usual environment. */
  readonly variables?: Readonly<Record<string, string>>;
  /** If given, the program runs in a new folder that holds only these. */
  readonly files?: Readonly<Record<string, string>>;
}

/** Starts someone's program once. A test can give one that starts no process. */
export type Runner = <Seen>(interaction: Interaction<Seen>, options: RunOptions) => Promise<Seen>;

/** A runner for an assignment's own runs, which gives each transcript its number. */
export type Play = <Written extends object>(
  interaction: Interaction<Written>,
  options: RunOptions,
) => Promise<Written>;

/** The same interaction, with someone listening in. */
export function* overhearing<Seen>(
  interaction: Interaction<Seen>,
  onHeard: (move: Move, heard: Heard) => void,
): Interaction<Seen> {
  let step = interaction.next();
  while (!step.done) {
    const heard = yield step.value;
    onHeard(step.value, heard);
    step = interaction.next(heard);
  }
  return step.value;
}
