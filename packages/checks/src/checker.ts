// What the apps know of an assignment's checks, and what every check does besides its own.
import type { Finding } from '@parlor/input';
import type { CheckInfo } from './check.js';
import type { Answers } from './conversation/answers.js';
import type { Verdict } from './judge.js';
import { withMemory, type SanitizedBuild } from './replays/memory.js';
import { Recorder } from './replays/recorder.js';
import { replay, shown } from './replays/replay.js';
import type { Play, Runner } from './runner.js';
import { quietExitCodeOf, type Transcript } from './transcript.js';

const NEVER_SEEDS =
  'Its dice fall the same way every time that it is run. Seed them once, at the start of main, as with srand(time(0)).';

export interface Checker {
  readonly checks: readonly CheckInfo[];
  /** What these checks cannot see, in a sentence. */
  readonly notChecked: string;
  /** Plays a program, and then judges the transcripts. */
  readonly check: (run: Runner, options: CheckOptions) => Promise<Report>;
  /** For an assignment whose prompts are answered. Throws a `FileError`. */
  readonly readAnswers?: (bytes: Uint8Array, remark: (finding: Finding) => void) => Answers;
}

export interface CheckOptions {
  readonly seed: number;
  readonly timeout: number;
  readonly answers?: Answers;
  /** The same program, for `memory` and `leaks`. It is not needed until the other checks are done. */
  readonly sanitized?: Promise<SanitizedBuild | undefined>;
  /** Told the share of the work that is done. */
  readonly onProgress?: (share: number) => void;
}

interface Found {
  readonly checks: readonly Verdict[];
  /** Departures from the assignment that are not faults of logic. */
  readonly notes: readonly string[];
  /** What was tried, in a sentence. */
  readonly tried: string;
  /** The keys that only this assignment's JSON has. */
  readonly details?: object;
}

/** What an assignment's own checks found. */
export interface OwnFindings extends Found {
  /** Whether runs were left out for lack of time, which another computer may have. */
  readonly ranOutOfTime?: boolean;
  /** Whether the program got as far as rolling dice. */
  readonly hasRolled?: boolean;
}

/** All that was found about one program. */
export interface Report extends Found {
  /** Whether the same seed gives the same report. */
  readonly repeatable: boolean;
  /** The number of the run that printed most, of those that are quick to play again. */
  readonly longestRun?: number;
  /** The whole of the run with this number, if there was one. */
  readonly showRun: (run: number) => string | undefined;
}

/** Makes a checker's `check`: the assignment's own runs, and then some of them over again. */
export function checking(
  own: (play: Play, options: CheckOptions) => Promise<OwnFindings>,
): Checker['check'] {
  return async (run, options) => {
    const recorder = new Recorder(run, options.seed);
    const { checks, notes, tried, details, ranOutOfTime, hasRolled } = await own(
      recorder.play,
      options,
    );
    const { recordings, replayable } = recorder;
    const [longest] = replayable;
    const goesAlike = async (seed?: number): Promise<boolean> =>
      !longest ||
      (await run(replay(longest), { ...longest.options, ...(seed && { seed, isLater: true }) }))
        .isAlike;

    const wasRushed = ranOutOfTime || recordings.some(({ ending }) => ending === 'slow');
    const isAlike = await goesAlike();
    const neverSeeds =
      hasRolled &&
      longest &&
      longest.ending !== 'hung' &&
      isAlike &&
      (await goesAlike(recorder.newSeed())) &&
      (await goesAlike(recorder.newSeed()));
    const sanitized = await options.sanitized;
    return {
      checks: sanitized ? await withMemory(checks, replayable, sanitized) : checks,
      notes: neverSeeds ? [...notes, NEVER_SEEDS] : notes,
      tried,
      details,
      repeatable: isAlike && !wasRushed,
      longestRun: longest?.run,
      showRun: (number) => recordings.filter((it) => it.run === number).map(shown)[0],
    };
  };
}

/** A note, if any of these runs came to its proper end with a code other than 0. */
export function exitCodeNote(finished: readonly Transcript[]): string[] {
  const code = finished.map(quietExitCodeOf).find(Boolean);
  return code
    ? [`It exits with code ${code}, which by custom means a failure. Return 0 from main.`]
    : [];
}

/** "1 game", "2 games". */
export function counted(count: number, thing: string): string {
  return `${count} ${thing}${count === 1 ? '' : 's'}`;
}
