// Who is who in a folder of marks.
import type { Submission } from '../download/find-submissions.js';
import { groupBy } from '../group-by.js';
import type { Author } from '../sites/site.js';

export interface Student extends Submission {
  /** What their own files are called, without an ending. It never changes, and is a sound name on every system. */
  readonly stem: string;
}

/** The students whom a folder holds, by stem. Of some in a folder of format 1, only the stem is known. */
export type Register = ReadonlyMap<string, { readonly author: Author | null }>;

const LONGEST_STEM = 50;
const WINDOWS_DEVICE = /^(con|prn|aux|nul|com\d|lpt\d)(?=\.|$)/i;

/** Gives each the stem that they have in the folder, or else one that nobody has, in any letter case. */
export function withStems<Someone extends Author>(
  authors: readonly Someone[],
  register: Register,
): (Someone & { stem: string })[] {
  const namesakes = new Map(groupBy(authors, ({ name }) => stemOf(name).toLowerCase()));
  const unclaimed = new Map(register);
  const taken = new Set([...register.keys()].map((stem) => stem.toLowerCase()));

  return authors.map((author) => {
    const plain = stemOf(author.name);
    const withId = author.id === null ? plain : `${plain}_${stemOf(author.id)}`;
    const usual = namesakes.get(plain.toLowerCase())?.length === 1 ? plain : withId;
    const [own] =
      [...unclaimed].find(([, held]) => held.author && isSame(held.author, author)) ??
      [...unclaimed].find(([stem, held]) => !held.author && [usual, withId].includes(stem)) ??
      [];
    if (own !== undefined && unclaimed.delete(own)) return { ...author, stem: own };

    const wanted = taken.has(usual.toLowerCase()) ? withId : usual;
    let stem = wanted;
    for (let count = 2; taken.has(stem.toLowerCase()); count++) stem = `${wanted}_${count}`;
    taken.add(stem.toLowerCase());
    return { ...author, stem };
  });
}

/** By the site's id. Without an id, or without its site, which format 1 did not record, the name must agree too. */
function isSame(held: Author, given: Author): boolean {
  if (held.id !== given.id) return false;
  return held.id !== null && held.site !== null
    ? held.site === given.site
    : held.name === given.name;
}

function stemOf(name: string): string {
  const safe = name.replace(/[^\p{L}\p{M}\p{N} .,'_-]|^[ .-]|[ .]$/gu, '_');
  return [...safe].slice(0, LONGEST_STEM).join('').replace(WINDOWS_DEVICE, '$&_') || '_';
}
