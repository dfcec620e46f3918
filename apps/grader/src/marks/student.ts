// Who is who in a folder of marks.
import type { Submission } from '../submissions/find-submissions.js';
import { groupBy } from '../support/group-by.js';
import { siteNamed } from '../submissions/sites.js';
import type { Author, Gradebook } from '../submissions/site.js';

export interface Student extends Submission {
  /** What their own files are called, without an ending. It never changes, and is a sound name on every system. */
  readonly stem: string;
}

/** All whom a folder has ever held, by stem. A stem is never given to another, who would get their remarks and points. */
export type Register = ReadonlyMap<string, Author>;

const LONGEST_STEM = 50;
const WINDOWS_DEVICE = /^(con|prn|aux|nul|com\d|lpt\d)(?=\.|$)/i;

/** Gives each the stem that they have in the folder, or else one that nobody has, in any letter case. */
export function withStems<Someone extends Author>(
  authors: readonly Someone[],
  register: Register,
  gradebook?: Gradebook,
): (Someone & { stem: string })[] {
  const namesakes = new Map(groupBy(authors, ({ name }) => stemOf(name).toLowerCase()));
  const unclaimed = new Map(register);
  const taken = new Set([...register.keys()].map((stem) => stem.toLowerCase()));

  return authors.map((author) => {
    const [plain, withId] = stemsFor(author);
    const usual = namesakes.get(plain.toLowerCase())?.length === 1 ? plain : withId;
    const same = [...unclaimed].filter(([, held]) => isSame(held, author, gradebook));
    const [own] = same.find(([, held]) => held.name === author.name) ?? same[0] ?? [];
    if (own !== undefined && unclaimed.delete(own)) return { ...author, stem: own };

    const wanted = taken.has(usual.toLowerCase()) ? withId : usual;
    let stem = wanted;
    for (let count = 2; taken.has(stem.toLowerCase()); count++) stem = `${wanted}_${count}`;
    taken.add(stem.toLowerCase());
    return { ...author, stem };
  });
}

/** A stem of their name alone, and one with their id too. */
export function stemsFor({ name, id }: Author): [string, string] {
  return [stemOf(name), id === null ? stemOf(name) : `${stemOf(name)}_${stemOf(id)}`];
}

/** By the site's id, or by name where there is none. A folder of format 1 did not record the site. */
function isSame(held: Author, given: Author, gradebook: Gradebook | undefined): boolean {
  if (held.id !== given.id) return false;
  if (held.id === null) return held.name === given.name;
  const couldBeOne = siteNamed(given.site)?.couldBeOne ?? ((): boolean => true);
  if ((held.site ?? given.site) !== given.site) return false;
  return couldBeOne(held.name, given.name) || !!gradebook?.isRenamedGroup?.(held, given);
}

function stemOf(name: string): string {
  const safe = name.replace(/[^\p{L}\p{M}\p{N} .,'_-]|^[ .-]|[ .]$/gu, '_');
  return [...safe].slice(0, LONGEST_STEM).join('').replace(WINDOWS_DEVICE, '$&_') || '_';
}
