import type { Submission } from '../download/find-submissions.js';
import { groupBy } from '../group-by.js';

export interface Student extends Submission {
  /** What their own files are called, without an ending. It is a sound name on every system. */
  readonly stem: string;
}

const LONGEST_STEM = 50;
const WINDOWS_DEVICE = /^(con|prn|aux|nul|com\d|lpt\d)(?=\.|$)/i;

/** Gives each a stem of their own, also where letter case does not tell files apart. */
export function withStems(submissions: readonly Submission[]): Student[] {
  const namesakes = new Map(groupBy(submissions, ({ name }) => stemOf(name).toLowerCase()));
  const taken = new Set<string>();
  return submissions.map((submission) => {
    const { name, id } = submission;
    const isShared = namesakes.get(stemOf(name).toLowerCase())?.length !== 1;
    const wanted = isShared && id !== null ? `${stemOf(name)}_${stemOf(id)}` : stemOf(name);
    let stem = wanted;
    for (let count = 2; taken.has(stem.toLowerCase()); count++) stem = `${wanted}_${count}`;
    taken.add(stem.toLowerCase());
    return { ...submission, stem };
  });
}

function stemOf(name: string): string {
  const safe = name.replace(/[^\p{L}\p{M}\p{N} .,'_-]|^[ .-]|[ .]$/gu, '_');
  return [...safe].slice(0, LONGEST_STEM).join('').replace(WINDOWS_DEVICE, '$&_') || '_';
}
