// `memory` and `leaks` apply to only some programs, and to be told they need a sanitizer.
import { judgeNotApplying, judgeObstacle, LEAKS, MEMORY, type Verdict } from '@parlor/checks';
import { MEMORY_CHECKS, type Findings, type Rubric } from '../assignment.js';

const NOT_BUILT = 'It could not be built with AddressSanitizer on the computer that checked it.';

/** For a program with no sanitized build. One that was not `due` to have any earns the points. */
export function notSanitized(isDue: boolean): Verdict[] {
  return MEMORY_CHECKS.map((id) =>
    isDue ? judgeObstacle(id, 'missing tool', NOT_BUILT) : judgeNotApplying(id),
  );
}

/** Leaves out what does not apply, and makes a note of a leak or a doubt that is worth nothing. */
export function asShown(
  { checks, notes }: Findings,
  points: Rubric['points'],
): Pick<Findings, 'checks' | 'notes'> {
  const isLeftOut = ({ id, result, after, doesNotApply = false }: Verdict): boolean => {
    const isUnseen = result === 'cannot-tell' || after !== undefined;
    return doesNotApply || (!points[id] && (id === LEAKS.id || (id === MEMORY.id && isUnseen)));
  };
  const noteOn = ({ id, result, reason, after }: Verdict): string[] => {
    if (result === 'fail' && !after) return [`It leaks. ${reason}`];
    return id === MEMORY.id && result === 'cannot-tell'
      ? [`Its use of memory was not checked. ${reason}`]
      : [];
  };
  return {
    checks: checks.filter((it) => !isLeftOut(it)),
    notes: [...notes, ...checks.filter(isLeftOut).flatMap(noteOn)],
  };
}
