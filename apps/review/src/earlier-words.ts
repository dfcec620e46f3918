import { groupBy } from '@parlor/grader/page';

/** Each line that has been written, once, and the most used first. */
export function earlierWords(texts: readonly string[]): string[] {
  const lines = texts.flatMap((text) => text.split('\n')).filter((line) => line.trim() !== '');
  return groupBy(lines, (line) => line.trim())
    .sort(([, one], [, other]) => other.length - one.length)
    .map(([line]) => line);
}
