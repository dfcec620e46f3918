// What every form of the marks says in the same words.
import { evidenceIn, type Verdict } from '@parlor/checks';
import { escapeUnsafe, listWords, quote } from '@parlor/input';
import type { Skipped } from '../submissions/item.js';
import { groupBy } from '../support/group-by.js';
import { BUILD } from '../assignment.js';
import {
  isInDoubt,
  overruledOf,
  standingChecksOf,
  type Mark,
  type MarkSheet,
  type Remark,
} from '../marks/mark.js';

const MOST_PATHS = 5;

export function describePoints({ points, outOf, checked }: Mark): string {
  if (points !== null) return `${points} of ${outOf}`;
  const soFar =
    checked.points === null ? '' : `. The checks give ${checked.points} of ${checked.outOf}.`;
  return `no mark yet, as a person must look${soFar}`;
}

/** What is added to the points, or taken off them. */
export function adjustmentsOf({ adjust, latePenalty }: Mark, { rubric }: MarkSheet): string[] {
  return [
    ...(adjust === 0 ? [] : [`Adjusted by the grader: ${adjust > 0 ? '+' : ''}${adjust}`]),
    ...(latePenalty === 0 ? [] : [`Late, ${rubric.latePercent}% of the maximum: -${latePenalty}`]),
  ];
}

export function describeRemark(remark: Remark, { handIn }: Mark): string {
  const where = remark.handIn === handIn ? '' : ', of an earlier hand-in';
  return `${remark.file}:${remark.line}${where}: ${remark.text}\n    ${remark.code}`.trimEnd();
}

/** The first failure that stands, and whatever is in doubt. */
export function reasonOf(mark: Mark): string {
  const standing = standingChecksOf(mark);
  const wanted = mark.checked.points === null ? ['fail', 'cannot-tell'] : ['fail'];
  const firsts = wanted.flatMap(
    (result) => standing.find((it) => it.result === result && !it.after) ?? [],
  );
  const reasons = [
    ...flagsOn(mark),
    ...firsts.map(({ id, reason }) => (id === BUILD.id ? reason : `${id}: ${reason}`)),
  ];
  const needs = needsOf(mark);
  return escapeUnsafe(
    reasons.join(' ') || (needs.length > 0 ? `It needs ${listWords(needs, 'and')}.` : ''),
  );
}

/** Why what a person decided may no longer be what counts. */
export function flagsOn(mark: Mark): string[] {
  return [...describeOutdated(mark), ...(mark.reverted.length > 0 ? [describeReverted(mark)] : [])];
}

export function describeOutdated(mark: Mark): string[] {
  const overruled = overruledOf(mark).map(({ name }) => name);
  const including =
    overruled.length > 0
      ? `, even in place of the new result of ${listWords(overruled, 'and')}`
      : '';
  return [
    ...(mark.isResubmitted
      ? [
          `They handed in again after they were marked by hand. Your points and words still count${including}.`,
        ]
      : []),
    ...mark.givenOutOf.map(
      ({ column, value, worth }) =>
        `Their ${value} for ${column} was given out of ${worth}, which the rubric has changed.`,
    ),
  ];
}

export function describeReverted({ reverted }: Mark): string {
  const cells = reverted.map(({ column, value }) => `${column} as ${quote(value)}`);
  return `The review page had saved ${listWords(cells, 'and')}, and by-hand.csv has gone back to what it had before.`;
}

/** What a person has yet to do, a word or two for each. */
export function needsOf(mark: Mark): string[] {
  return [
    ...mark.items.flatMap(({ name, points }) => (points === null ? name : [])),
    ...(isInDoubt(mark) ? [mark.isResubmitted ? 'a look at the new hand-in' : 'a look'] : []),
  ];
}

/** A student's verdicts that have evidence, each with its rule and a command for their own folder. */
export function evidenceFor(
  verdicts: readonly Verdict[],
  { seed, flags = '' }: Mark,
  { title, checks }: MarkSheet,
): Verdict[] {
  // These change what is played. A file is named without the grader's folder.
  const needed = flags.split(/ (?=--)/).filter((flag) => /^--(rates|rules|answers)\b/.test(flag));
  return evidenceIn(
    verdicts,
    checks,
    (run) => `parlor ${title} check ${[...needed, '--seed'].join(' ')} ${seed} --replay ${run} .`,
  );
}

/** A line for each reason. It names only the first few paths, unless `isWhole`. */
export function describeSkipped(skipped: Iterable<Skipped>, { isWhole = false } = {}): string[] {
  return groupBy(skipped, ({ reason }) => reason).map(([reason, same]) => {
    const paths = same.slice(0, isWhole ? undefined : MOST_PATHS).map(({ path }) => path);
    const more = same.length > paths.length ? `, and ${same.length - paths.length} more` : '';
    return escapeUnsafe(`${paths.join(', ')}${more}: ${reason}`);
  });
}

/** Text of many lines, with nothing in it that a terminal would obey. */
export function safeLines(text: string): string {
  return text.replaceAll('\t', '    ').split(/\r?\n/).map(escapeUnsafe).join('\n');
}

export function capitalised(word: string): string {
  return word.charAt(0).toUpperCase() + word.slice(1);
}
