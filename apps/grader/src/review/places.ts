// Where in a student's work a part that is marked by hand probably is.
import { posix } from 'node:path';
import { guideTo, type Assignment, type Guide } from '../assignment.js';
import type { Source } from '../build/sources.js';
import { groupBy } from '../support/group-by.js';
import type { PartView, Place, WorkFile } from './views.js';

const MOST_PLACES = 5;
/** A pattern could take long over more, and no declaration needs it. */
const LONGEST_LINE = 200;
/** "recovery" then finds `recover`, and "containers" `Container`. */
const LETTERS_THAT_COUNT = 6;
const IS_WRITING = /reflect|report|essay|write.?up|readme|plan|diagram|design.?doc/i;

export function partViewOf(
  name: string,
  assignment: Assignment,
  files: readonly WorkFile[],
  sources: readonly Source[],
): PartView {
  const guide = guideTo(name, assignment);
  const found = (guide?.where ?? byName(name)).flatMap((where): Place[] =>
    'file' in where
      ? files.flatMap(({ path }) => (where.file.test(posix.basename(path)) ? { file: path } : []))
      : sources.flatMap((source) => firstLineIn(source, where.line)),
  );
  // One for each name, as a project is often handed in beside a copy of itself.
  const places = groupBy(found, ({ file }) => posix.basename(file)).flatMap(([, same]) =>
    same.slice(0, 1),
  );
  return { name, asks: guide?.asks, places: places.slice(0, MOST_PLACES) };
}

/** For a part of the teacher's own: whatever is named after it, and then a document or the start of the program. */
function byName(name: string): Guide['where'] {
  const words = name.match(/\p{L}{4,}/gu)?.map((word) => word.slice(0, LETTERS_THAT_COUNT)) ?? [];
  const named = words.map((word) => new RegExp(word, 'i'));
  const files = named.map((file) => ({ file }));
  if (IS_WRITING.test(name)) return [...files, { file: /\.pdf$/i }, { file: /\.(docx?|odt|md)$/i }];
  return [...files, ...[...named, /\bmain\s*\(/, /\S/].map((line) => ({ line }))];
}

function firstLineIn({ path, code }: Source, pattern: RegExp): Place[] {
  const at = code.split('\n').findIndex((line) => pattern.test(line.slice(0, LONGEST_LINE)));
  return at === -1 ? [] : [{ file: path, line: at + 1 }];
}
