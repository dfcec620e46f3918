// One list of checks for a student who has handed in more than one program.
import { judgeObstacle, type Report, type Verdict } from '@parlor/checks';
import { isFlawless, MEMORY_CHECKS, ownAmong } from '../assignment.js';
import { namesOf, type Candidate } from '../build/candidate.js';
import { groupBy } from '../support/group-by.js';

/** Any program that starts and stops passes this many checks. */
const FREE_PASSES = 2;

export interface Checked {
  readonly name: string;
  readonly checks: readonly Verdict[];
  /** If it was built. */
  readonly report?: Report;
}

/** Gives the programs that count. `checksOf` may add to `notes`. Those about a spare that does no better are taken back. */
export async function checkAll(
  candidates: readonly Candidate[],
  checksOf: (candidate: Candidate) => Promise<Checked>,
  notes: string[],
): Promise<Checked[]> {
  const counted: Checked[] = [];
  for (const candidate of candidates.filter(({ isSpare }) => !isSpare))
    counted.push(await checksOf(candidate));

  const isSound = counted.some(isFlawless);
  const toBeat = Math.max(FREE_PASSES, ...counted.map(({ checks }) => passesIn(checks)));
  for (const spare of isSound ? [] : candidates.filter(({ isSpare }) => isSpare)) {
    const noteCount = notes.length;
    const checked = await checksOf(spare);
    if (passesIn(checked.checks) > toBeat) counted.push(checked);
    else notes.splice(noteCount);
  }
  if (counted.length > 1)
    notes.push(`These programs were each checked: ${namesOf(counted.map(({ name }) => name))}.`);
  return counted;
}

function passesIn(checks: readonly Verdict[]): number {
  return ownAmong(checks).filter(({ result }) => result === 'pass').length;
}

/** Where the programs differ, only a person knows which was meant. */
export function agreedAmong(programs: readonly Checked[]): Verdict[] {
  const all = programs.flatMap(({ name, checks }) => checks.map((check) => ({ name, check })));
  return groupBy(all, ({ check }) => check.id).flatMap(([, same]): Verdict | [] => {
    const worst = same.find(({ check }) => check.result !== 'pass') ?? same[0];
    if (!worst) return [];
    const { name, check } = worst;
    // A misuse of memory is one in whichever program it is.
    if (MEMORY_CHECKS.includes(check.id) || same.every((it) => it.check.result === check.result))
      return check;
    const names = namesOf(same.map((it) => it.name));
    const reason = `${names} differ, so a person must say which counts. For ${name}: ${check.reason}`;
    return judgeObstacle(check.id, 'several programs', reason, check.evidence);
  });
}
