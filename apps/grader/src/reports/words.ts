// What every form of the marks says in the same words.
import { evidenceIn, type Verdict } from '@parlor/checks';
import { escapeUnsafe } from '@parlor/input';
import type { Skipped } from '../submissions/item.js';
import { groupBy } from '../support/group-by.js';
import { BUILD } from '../assignment.js';
import type { Mark, MarkSheet } from '../marks/mark-sheet.js';

const MOST_PATHS = 5;

export function describePoints({ points, outOf }: Mark): string {
  return points === null ? 'no mark yet, as a person must look' : `${points} of ${outOf}`;
}

/** The first failure, and why the mark is blank if it is. */
export function reasonOf({ points, checks }: Mark): string {
  const wanted = points === null ? ['fail', 'cannot-tell'] : ['fail'];
  const firsts = wanted.flatMap(
    (result) => checks.find((it) => it.result === result && !it.after) ?? [],
  );
  return escapeUnsafe(
    firsts.map(({ id, reason }) => (id === BUILD.id ? reason : `${id}: ${reason}`)).join(' '),
  );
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
