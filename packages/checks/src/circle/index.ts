import { checking, counted, type Checker } from '../checker.js';
import { judge, worstResultOf, type Verdict } from '../judge.js';
import { CHECKS, howMisworded, whatDiffers } from './checks.js';
import { play } from './play.js';
import { readScripts, type ScriptTrial } from './read.js';
import { isTopic } from './topics.js';
import { SAMPLE } from './wording.js';

export const CIRCLE_CHECKER: Checker = {
  checks: CHECKS,
  notChecked: 'Not checked: its other messages, and the classes inside.',
  check: checking(async (run, options) => {
    const { transcripts, manner } = await play(run, options);
    const trials = readScripts(transcripts);
    const checks = judge(CHECKS, trials);
    return {
      checks,
      notes: manner.note ? [manner.note] : [],
      tried: `It was sent ${counted(trials.filter((it) => !it.transcript.isShrunk).length, 'script')}.`,
      details: firstFaultIn(checks, trials),
    };
  }),
};

/** The circle's JSON tells of the fault to mend first. */
function firstFaultIn(verdicts: readonly Verdict[], trials: readonly ScriptTrial[]): object {
  const failed = verdicts.find(({ result }) => result === 'fail');
  const trial =
    trials.find(({ transcript }) => transcript.isShrunk) ??
    trials.find(
      (it) => it.end === 'cut short' || (isTopic(it.transcript.purpose) && !it.areTurnsRight),
    );
  const miswording = failed?.id === 'wording' ? trials[0]?.wording.fault : undefined;
  if (miswording) {
    const [expected, actual] = [[miswording.expected], [miswording.printed]];
    return { verdict: 'wrong', reason: howMisworded(miswording), script: SAMPLE, expected, actual };
  }
  if (!failed || !trial)
    return { verdict: worstResultOf(verdicts), script: [], expected: [], actual: [] };
  const { expected, printed: actual, transcript } = trial;
  const { script, ending } = transcript;
  return 'reason' in ending && ending.kind !== 'slow'
    ? { verdict: ending.kind, reason: ending.reason, script, expected, actual }
    : { verdict: 'wrong', reason: whatDiffers(trial), script, expected, actual };
}
