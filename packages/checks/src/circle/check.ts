import { quote } from '@parlor/input';
import type { CheckOptions } from '../report.js';
import type { Runner } from '../visit.js';
import { CircleChecker } from './checker.js';
import type { Fault } from './fault.js';
import { scriptsByTopic, type Topic } from './topics.js';
import { SAMPLE, type Miswording } from './wording.js';

/** What was found about one circle program. */
export interface CircleReport {
  /** By check, in order: the topics, `wording` and `ends`. A check that passed has no fault. */
  readonly faults: ReadonlyMap<string, Fault | undefined>;
  /** The one to mend first. */
  readonly first: Fault | undefined;
  /** Whether `mixed` was passed without being run. */
  readonly isMixedExcused: boolean;
  readonly scripts: number;
  readonly notes: readonly string[];
}

/** Sends someone's circle program every topic. Unless it is `isBrief`, the first fault is shrunk. */
export async function checkCircle(
  run: Runner,
  options: CheckOptions & { readonly isBrief?: boolean },
): Promise<CircleReport> {
  const { seed, timeout, isBrief, onProgress } = options;
  const topics = scriptsByTopic(seed);
  const scripts = [...topics.values()].flat().length;
  const checker = await CircleChecker.start(run, timeout);
  const faults = new Map<string, Fault | undefined>();
  let [done, isMixedExcused] = [0, false];
  for (const [topic, itsScripts] of topics) {
    const onRight = (count: number): void => onProgress?.((done += count) / scripts);
    isMixedExcused = isExcused(topic, faults);
    faults.set(
      topic,
      isMixedExcused ? undefined : await checker.firstWrongOrder(itsScripts, onRight),
    );
  }
  const { habits, badEnding, hopeless } = checker;
  faults.set('wording', hopeless ?? (habits.wording.fault && wordingFault(habits.wording.fault)));
  faults.set('ends', badEnding);

  const [id, found] = [...faults].find(([, fault]) => fault) ?? [];
  const first =
    found && id !== 'wording' && !isBrief && found.verdict !== 'not-started'
      ? await checker.shrunk(found)
      : found;
  for (const [check, fault] of faults) if (fault === found) faults.set(check, first);
  const notes = habits.isTypedAt
    ? ['It loses lines that arrive together, as from a file, so it was sent one at a time.']
    : [];
  return { faults, first, isMixedExcused, scripts, notes };
}

/** `mixed` would meet an earlier topic's fault again, and one fault should cost one topic. */
function isExcused(topic: Topic, earlier: ReadonlyMap<string, Fault | undefined>): boolean {
  const faults = [...earlier.values()];
  return topic === 'mixed' && faults.some(Boolean) && !faults.every(Boolean);
}

function wordingFault({ printed, expected }: Miswording): Fault {
  return {
    verdict: 'wrong',
    reason: `A turn must be worded exactly "${expected}", and it printed ${printed ? quote(printed) : 'none'}.`,
    script: SAMPLE,
    expected: [expected],
    actual: [printed],
    isOrderWrong: false,
    errors: '',
  };
}
