// What a check is. It says what it sees, and judge.ts says who is to blame.
import type { Transcript } from './transcript.js';

/** One row in an assignment's table of checks. */
export interface Check<Read extends Trial = Trial> extends CheckInfo {
  /** Whether a trial got far enough to show it. If none did, `observe` is not called. */
  readonly needs: (trial: Read) => boolean;
  /** What those trials show, the best example first. */
  readonly observe: (trials: readonly Read[]) => readonly (Observation | undefined)[];
  /** It would only meet an earlier check's fault again, so after one it is not run, and keeps its points. */
  readonly isSkippedAfterFault?: boolean;
  /** Earlier checks whose faults may leave this one nothing to look at. It is then lost too. */
  readonly isHiddenBy?: readonly string[];
}

export interface CheckInfo {
  readonly id: string;
  /** A sentence that is true of a program that passes. */
  readonly tests: string;
}

/** One game, deck or script that a program was given, as it was read from a transcript. */
export interface Trial {
  readonly transcript: Transcript;
  /** The id of the one check that it was run for, if the others must not see it. */
  readonly only?: string;
  /** What we may have got wrong in it. */
  readonly doubts: readonly Doubt[];
  /** How the run ended, if that was in this trial and tells of how far the program can get. */
  readonly end?: 'finished' | 'cut short';
}

/** We may have misread a prompt, entered other than we meant in the set-up, or missed an offer after it. */
export type Doubt = 'answers' | 'set-up' | 'offers';

export function doubtsAmong(all: Partial<Record<Doubt, boolean>>): Doubt[] {
  return (Object.keys(all) as Doubt[]).filter((doubt) => all[doubt]);
}

export interface Observation {
  /** `unreadable` lines may be right or wrong. A run is `cut short` by a crash, say, before it could show. */
  readonly shows: 'right' | 'fault' | 'unreadable' | 'cut short';
  readonly reason: string;
  /** Lines that show it, most of them the program's own. */
  readonly evidence: string;
  readonly trial?: Trial;
  /** What we must have got right, for it to mean what it seems to. The default is our answers. */
  readonly restsOn?: readonly Doubt[];
}

const showing =
  (shows: Observation['shows']) =>
  (reason: string = '', ...evidence: readonly string[]): Observation => ({
    shows,
    reason,
    evidence: evidence.filter((part) => part !== '').join('\n'),
  });

export const right = showing('right');
export const fault = showing('fault');
export const unreadable = showing('unreadable');
export const cutShort = showing('cut short');

/** For a check that looks at one trial at a time. */
export function inEach<Read extends Trial>(
  observe: (trial: Read) => Observation | undefined,
): Check<Read>['observe'] {
  return (trials) =>
    trials.map((trial) => {
      const observation = observe(trial);
      return observation && { ...observation, trial };
    });
}
