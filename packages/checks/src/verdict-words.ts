// How verdicts are put wherever a person reads them.
import type { CheckInfo } from './check.js';
import type { Verdict } from './judge.js';

export const NOT_REPEATABLE: string =
  'Its runs could not be made repeatable, so the same seed may find something else another time.';

export function labelOf({ result, after }: Pick<Verdict, 'result' | 'after'>): string {
  if (result === 'pass') return after ? 'not run' : 'pass';
  return result === 'fail' ? 'FAIL' : 'cannot tell';
}

/** For a verdict's row in a table. A reason that comes with evidence is told there. */
export function remarkOn({ result, reason, evidence, after }: Verdict): string {
  if (result === 'fail' && after)
    return `It could not be checked, because of the fault under "${after}".`;
  return evidence === '' ? reason : 'See below.';
}

/** Says how to see a run again, as in `parlor circle check --seed 1 --replay 7 FOLDER`. */
export type ReplayCommand = (run: number) => string;

/** The verdicts that have evidence, each told in full. Those that share it are told once, under all their ids. */
export function evidenceIn(
  verdicts: readonly Verdict[],
  checks: readonly CheckInfo[],
  commandFor: ReplayCommand,
): Verdict[] {
  const shown = verdicts.filter(({ evidence, after }) => evidence !== '' && !after);
  return shown
    .filter((verdict) => shown.find(({ evidence }) => evidence === verdict.evidence) === verdict)
    .map((first) => {
      const same = shown.filter(({ evidence }) => evidence === first.evidence);
      const { id, result, run } = first;
      const rule = result === 'fail' && checks.find((check) => check.id === id)?.tests;
      const parts = [
        rule && `The rule: ${rule}`,
        first.evidence,
        run && `To see that run whole: ${commandFor(run)}`,
      ];
      return {
        ...first,
        id: same.map((it) => it.id).join(', '),
        evidence: parts.filter(Boolean).join('\n'),
      };
    });
}
