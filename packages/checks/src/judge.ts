// The one place that decides who is to blame. It is a pure function of what the checks observe.
//
//   pass          It was seen to be right.
//   fail          The program's own lines show a fault.
//   fail, after   The program's own fault, such as a crash, kept it from being seen.
//   cannot-tell   We lost our way, guessed, could not read it, or lack a tool.
import { quote } from '@parlor/input';
import { cutShort, type Check, type Observation, type Trial } from './check.js';
import { Answers } from './conversation/answers.js';
import { inputOf, lastWordsOf } from './evidence.js';
import { isBlind, outputOf, type Answer, type Transcript } from './transcript.js';

export type Result = 'pass' | 'fail' | 'cannot-tell';

export interface Verdict {
  readonly id: string;
  readonly result: Result;
  readonly reason: string;
  readonly evidence: string;
  /** The check for whose failure this one was lost, or left unrun. */
  readonly after?: string;
  /** The number of the run that its evidence quotes. */
  readonly run?: number;
  /** Whether the check is not for such a program, as `memory` is not for Python. */
  readonly doesNotApply?: boolean;
}

type Ruling = Omit<Verdict, 'id'>;

/** A check, and the kinds of answer after which the program has been seen to ask again. */
type Case<Read extends Trial = never> = Check<Read> & { readonly survived: ReadonlySet<string> };

/** Every assignment has this check, which a bad ending fails. */
export const ENDS: string = 'ends';

/** What can keep a whole program from being checked, and what comes of each. */
const OBSTACLES = {
  'no program': 'fail',
  'does not build': 'fail',
  'missing tool': 'cannot-tell',
  'unreadable hand-in': 'cannot-tell',
  'several programs': 'cannot-tell',
  'our limit or fault': 'cannot-tell',
} as const satisfies Record<string, Result>;

export type Obstacle = keyof typeof OBSTACLES;

const BAD_ENDINGS = {
  crashed: 'The program crashed.',
  hung: 'The program hung.',
  flooded: 'The program printed without end.',
  'not-started': 'The program did not start.',
} as const;

/** So many trials that are seen to be right outweigh one that cannot be read. */
const RIGHT_PER_UNREADABLE = 4;

const LOST = 'The checker lost its way.';
const NOT_SEEN = 'No run could be followed far enough to show it.';
const NO_PROMPT =
  'It waited for input, but had printed nothing. A C program may need fflush(stdout) after each prompt.';

/** Gives any `earlier` verdicts, and then one for each check. */
export function judge<Read extends Trial>(
  checks: readonly Check<Read>[],
  all: readonly Read[],
  earlier: readonly Verdict[] = [],
): Verdict[] {
  const [verdicts, survived] = [[...earlier], answersSurvivedIn(all)];
  for (const check of checks) {
    const trials = all.filter(({ only = check.id }) => only === check.id);
    const shown = trials.filter(check.needs);
    const ruling =
      shown.length > 0
        ? onEvidence({ ...check, survived }, shown)
        : (onSkipped(check, verdicts) ??
          onHidden(check, verdicts) ??
          onNoEvidence({ ...check, survived }, trials));
    verdicts.push({ id: check.id, ...ruling });
  }
  return verdicts;
}

/** It earns any points, and is not shown. */
export function judgeNotApplying(id: string): Verdict {
  return { id, result: 'pass', reason: '', evidence: '', doesNotApply: true };
}

export function judgeObstacle(
  id: string,
  obstacle: Obstacle,
  reason: string,
  evidence = '',
): Verdict {
  return { id, result: OBSTACLES[obstacle], reason, evidence };
}

/** A failure counts before what could not be told, and that before a pass. */
export function worstResultOf(rulings: readonly Pick<Verdict, 'result'>[]): Result {
  const has = (wanted: Result): boolean => rulings.some(({ result }) => result === wanted);
  return has('fail') ? 'fail' : has('cannot-tell') ? 'cannot-tell' : 'pass';
}

function answersSurvivedIn(trials: readonly Trial[]): Set<string> {
  const exchanges = trials.flatMap(({ transcript }) => transcript.exchanges.slice(0, -1));
  return new Set(
    exchanges.flatMap(({ answer, isRefusal }) => (answer && !isRefusal ? kindOf(answer) : [])),
  );
}

function kindOf({ prompt, meaning }: Answer): string {
  return `${meaning} at ${prompt}`;
}

function onEvidence<Read extends Trial>(check: Case<Read>, trials: readonly Read[]): Ruling {
  const seen = check.observe(trials).filter((it) => it !== undefined);
  const countOf = (wanted: Observation['shows']): number =>
    seen.filter((it) => it.shows === wanted).length;
  const isWellSeen = countOf('right') >= RIGHT_PER_UNREADABLE * countOf('unreadable');
  const rulings = seen
    .filter(({ shows }) => shows !== 'unreadable' || !isWellSeen)
    .map((it) => onObservation(check, it));
  const worst = worstResultOf(rulings);
  return rulings.find(({ result }) => result === worst) ?? notSeen(trials);
}

function onObservation(check: Case, observation: Observation): Ruling {
  const { shows, reason, evidence, trial, restsOn = ['answers'] } = observation;
  const mayBeOurs = restsOn.some((doubt) => trial?.doubts.includes(doubt));
  if (shows === 'right') return { result: 'pass', reason: reason || check.tests, evidence: '' };
  if (shows === 'cut short' && trial) return onEnding(check, trial.transcript, mayBeOurs, evidence);
  if (mayBeOurs && trial) return confusion(trial.transcript, shows === 'fault' ? LOST : reason);
  if (shows !== 'fault')
    return { result: 'cannot-tell', reason, evidence, run: trial?.transcript.run };
  return failure(reason, evidence, trial?.transcript);
}

function failure(reason: string, lines: string, transcript: Transcript | undefined): Ruling {
  const evidence = [lines, transcript ? inputOf(transcript) : '']
    .filter((it) => it !== '')
    .join('\n');
  return { result: 'fail', reason, evidence, run: transcript?.run };
}

/** For a run that did not come to its proper end. */
function onEnding(
  { id, survived }: Case,
  transcript: Transcript,
  mayBeOurs: boolean,
  context: string,
): Ruling {
  const { ending, wasInputClosed, run } = transcript;
  if (ending.kind === 'lost' || ending.kind === 'exited') return confusion(transcript, LOST);
  if (ending.kind === 'slow') {
    const reason = `${ending.reason} It may never end, or may only sleep a lot. Try a longer --timeout.`;
    return { result: 'cannot-tell', reason, evidence: lastWordsOf(transcript), run };
  }
  const evidence = [context, lastWordsOf(transcript)].filter((part) => part !== '').join('\n');
  const reason = `${BAD_ENDINGS[ending.kind]} ${ending.reason}`;
  const { answer, printed = '' } = transcript.exchanges.at(-1) ?? {};
  // A program that polls for its input looks just like one that spins.
  const mayBeAsking =
    ending.kind === 'hung' && !wasInputClosed && /[?:>] *$|\?\s*$/.test(printed.slice(-20));
  // One that is given a name where it wants a number may well crash or flood. If we were sure of the
  // answer, that fails `ends`, but costs no more unless the program went on to print something.
  const mayBeMisread =
    answer &&
    !survived.has(kindOf(answer)) &&
    (isBlind(answer) || (id !== ENDS && !printed.trim()));
  if (mayBeOurs || mayBeAsking || mayBeMisread)
    return confusion(transcript, `${reason} That may be from an answer of ours.`);
  return { ...failure(reason, evidence, transcript), ...(id !== ENDS && { after: ENDS }) };
}

function onSkipped(check: Check<never>, earlier: readonly Verdict[]): Ruling | undefined {
  const after = earlier.find(({ result }) => result === 'fail')?.id;
  const hasPassed = earlier.some(({ result }) => result === 'pass');
  if (!check.isSkippedAfterFault || after === undefined || !hasPassed) return undefined;
  const reason = `It keeps its points, as it would only meet the fault under "${after}" again.`;
  return { result: 'pass', reason, evidence: '', after };
}

function onHidden({ isHiddenBy }: Check<never>, earlier: readonly Verdict[]): Ruling | undefined {
  const cause = earlier.find(({ id, result }) => isHiddenBy?.includes(id) && result === 'fail');
  if (!cause) return undefined;
  const { reason, evidence, id, after = id } = cause;
  return { result: 'fail', reason, evidence, after };
}

/** It is the program's fault only if every run was cut short, and each by the program itself. */
function onNoEvidence(check: Case, trials: readonly Trial[]): Ruling {
  const ends = trials.filter(({ end }) => end !== undefined);
  if (ends.some(({ end }) => end === 'finished')) return notSeen(trials);
  const rulings = ends.map((trial) => onObservation(check, { ...cutShort(), trial }));
  return rulings.find(({ result }) => result !== 'fail') ?? rulings[0] ?? notSeen(trials);
}

function notSeen(trials: readonly Trial[]): Ruling {
  const unclear = trials.find(({ transcript }) => transcript.unclearPrompt);
  if (unclear) return confusion(unclear.transcript, NOT_SEEN);
  return { result: 'cannot-tell', reason: NOT_SEEN, evidence: '' };
}

/** Our own confusion, with the way out of it. */
function confusion(transcript: Transcript, what: string): Ruling {
  const { unclearPrompt, ending, run } = transcript;
  const evidence = lastWordsOf(transcript);
  if (!unclearPrompt) {
    const silence = ending.kind === 'exited' ? 'It ended, and had printed nothing.' : NO_PROMPT;
    const reason = /\p{L}{3}/u.test(outputOf(transcript)) ? what : silence;
    return { result: 'cannot-tell', reason, evidence, run };
  }
  const advice = `Put this line in a file for --answers. If the meaning is wrong, give another, or what to type:
  ${Answers.lineFor(unclearPrompt.piece, unclearPrompt.meaning)}`;
  return {
    result: 'cannot-tell',
    reason: `${what} It was not sure of the prompt ${quote(unclearPrompt.piece)}.`,
    evidence: `${evidence}\n${advice}`.trimStart(),
    run,
  };
}
