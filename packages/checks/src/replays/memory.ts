// Plays a check's runs again on a build with AddressSanitizer.
import { fault, inEach, right, type Check, type CheckInfo, type Trial } from '../check.js';
import { ENDS, judge, type Verdict } from '../judge.js';
import type { Runner } from '../runner.js';
import { transcriptOf, type Recording } from './recorder.js';
import { replay, type Replay } from './replay.js';
import { sanitizerReportIn, type SanitizerReport, type Sources } from './sanitizer-report.js';

export const MEMORY: CheckInfo = {
  id: 'memory',
  tests:
    'It uses only memory that it owns: no null pointer, nothing freed, nothing outside an array.',
};
export const LEAKS: CheckInfo = { id: 'leaks', tests: 'It frees all the memory that it takes.' };

/** The longest runs reach the most code. Looking for leaks is slow, and one run that ends shows most. */
const MOST_RUNS = { memory: 8, leaks: 2 } as const;
const SETTINGS = 'handle_abort=1:print_legend=0:exitcode=0:malloc_context_size=8';
/** It stops at its first error, and these would stop it short of the cause of a crash. */
const PAST_MISMATCHES = 'new_delete_type_mismatch=0:alloc_dealloc_mismatch=0';

export interface SanitizedBuild {
  readonly run: Runner;
  readonly sources: Sources;
}

interface Replayed extends Trial, Replay {
  readonly looksForLeaks: boolean;
  readonly report: SanitizerReport | undefined;
}

/** Adds `memory` and `leaks` to the verdicts, and to a crash the line at which it came. */
export async function withMemory(
  verdicts: readonly Verdict[],
  replayable: readonly Recording[],
  build: SanitizedBuild,
): Promise<Verdict[]> {
  const ends = verdicts.find(({ id }) => id === ENDS);
  const crash = ends?.result === 'fail' ? ends : undefined;
  // What follows a wrong guess of ours says nothing of a program.
  const isInDoubt = ends?.result === 'cannot-tell';
  const chosen = [
    ...replayable.filter(({ run, ending }) => run === crash?.run && ending === 'crashed'),
    // If `ends` has passed, a crash was only an exit code other than 0.
    ...replayable.filter(({ ending }) => ending === 'exited' || (!crash && ending === 'crashed')),
  ];
  const trials: Replayed[] = [];
  for (const recording of isInDoubt ? [] : chosen.slice(0, MOST_RUNS.memory)) {
    const looked = trials.filter((it) => it.looksForLeaks).length;
    const looksForLeaks =
      looked < MOST_RUNS.leaks && !trials.some(({ report }) => report?.kind === 'leak');
    trials.push(await playAgain(recording, build, looksForLeaks, recording.run === crash?.run));
    if (trials.at(-1)?.report?.kind === 'memory') break;
  }

  const cause = trials.find(({ transcript }) => transcript.run === crash?.run)?.report;
  const withCause = (it: Verdict): Verdict =>
    it === crash && cause && cause.kind !== 'leak'
      ? {
          ...it,
          reason: `${it.reason} ${cause.what}`,
          evidence: `${cause.evidence}\n${it.evidence}`,
        }
      : it;
  return judge(CHECKS, trials, verdicts.map(withCause));
}

async function playAgain(
  recording: Recording,
  { run, sources }: SanitizedBuild,
  looksForLeaks: boolean,
  hasCrashed: boolean,
): Promise<Replayed> {
  const settings = [SETTINGS, `detect_leaks=${Number(looksForLeaks)}`];
  if (hasCrashed) settings.push(PAST_MISMATCHES);
  const variables = { ASAN_OPTIONS: settings.join(':') };
  const replayed = await run(replay(recording, endAlike), { ...recording.options, variables });
  return {
    ...replayed,
    transcript: transcriptOf(recording),
    doubts: [],
    looksForLeaks,
    report: sanitizerReportIn(replayed.errors, sources),
  };
}

/** Its dice may differ, so it is enough that it has come to the same prompt. */
function endAlike(printed: string, before: string): boolean {
  const promptOf = (text: string): string =>
    /.*$/.exec(text.slice(-200).trimEnd())?.[0].replace(/\d+/g, '') ?? '';
  return promptOf(printed) === promptOf(before);
}

const CHECKS: readonly Check<Replayed>[] = [
  {
    ...MEMORY,
    needs: (it) => it.report?.kind === 'memory' || hasEndedWell(it),
    observe: inEach(({ report }) =>
      report?.kind === 'memory' ? fault(report.what, report.evidence) : right(),
    ),
    isHiddenBy: [ENDS],
  },
  {
    ...LEAKS,
    needs: (it) => it.looksForLeaks && hasEndedWell(it) && !/LeakSanitizer.* fatal/.test(it.errors),
    observe: inEach(({ report }) => (report ? fault(report.what, report.evidence) : right())),
    isHiddenBy: [ENDS, MEMORY.id],
  },
];

function hasEndedWell({ report, errors, hasExited }: Replayed): boolean {
  return hasExited && (report ? report.kind === 'leak' : !/AddressSanitizer|ASan/.test(errors));
}
