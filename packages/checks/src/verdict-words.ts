// How verdicts are put wherever a person reads them.
import type { Verdict } from './judge.js';

export const NOT_REPEATABLE: string =
  'Its runs could not be made repeatable, so the same seed may find something else another time.';

export function labelOf({ result, after }: Pick<Verdict, 'result' | 'after'>): string {
  if (result === 'pass') return after ? 'not run' : 'pass';
  return result === 'fail' ? 'FAIL' : 'cannot tell';
}

/** For a verdict's row in a table. A reason that comes with evidence is told there. */
export function remarkOn({ result, reason, evidence, after }: Verdict): string {
  if (result === 'fail' && after) return `It could not be seen, for the fault in ${after}.`;
  return evidence === '' ? reason : 'See below.';
}

/** The verdicts that have evidence. Those that share it are told once, under all their ids. */
export function evidenceIn(verdicts: readonly Verdict[]): Verdict[] {
  const shown = verdicts.filter(({ evidence, after }) => evidence !== '' && !after);
  return shown
    .filter((verdict) => shown.find(({ evidence }) => evidence === verdict.evidence) === verdict)
    .map((first) => {
      const same = shown.filter(({ evidence }) => evidence === first.evidence);
      return { ...first, id: same.map(({ id }) => id).join(', ') };
    });
}
