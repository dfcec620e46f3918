import { groupBy } from '../group-by.js';
import { ARCHIVE_ENDING, isUnused, type Item, type Skipped } from './item.js';
import { readSiteName, type SiteName } from './site-names.js';

/** What one student handed in. */
export interface Submission {
  readonly name: string;
  /** The course site's number for them. */
  readonly id: string | null;
  readonly late: boolean;
  readonly parts: readonly Part[];
}

/** An item, and its path in the student's copy. */
export interface Part {
  readonly item: Item;
  readonly place: string;
  /** Canvas's number for a file that it may have renamed. */
  readonly upload?: number;
}

/** A file or folder at the top of the class, with all that is in it. */
interface Top {
  readonly name: string;
  readonly path: string;
  readonly isFolder: boolean;
  readonly items: readonly Item[];
  readonly site: SiteName | undefined;
}

const PROJECT_FOLDER = /^(src|sources?|include|headers?|lib|bin|build|out|docs?|tests?|data)$/i;
const PAPERWORK = /^\.|\.(csv|xlsx?|pdf|txt|md|html|docx?|toml)$/i;

/** Sorts a download into students, in order of name, and what is nobody's. */
export function findSubmissions(items: readonly Item[]): {
  submissions: Submission[];
  skipped: Skipped[];
} {
  const { tops, outside } = topsOfClass(items, '');
  const skipped = [...outside, ...tops.filter((top) => !isStudents(top))].flatMap(asSkipped);
  const submissions = byStudent(tops.filter(isStudents)).map((own) => {
    const unpacked = own.filter((top) => isUnpackedIn(own, top));
    for (const { path } of unpacked)
      skipped.push({ path, reason: 'The folder of the same name was graded instead.' });
    return submissionOf(own, unpacked);
  });
  const { compare } = new Intl.Collator('en', { numeric: true });
  submissions.sort((a, b) => compare(a.name, b.name) || compare(a.id ?? '', b.id ?? ''));
  return { submissions, skipped };
}

/** Looks inside a folder that only wraps the class, as zipping `submissions/` makes. */
function topsOfClass(items: readonly Item[], prefix: string): { tops: Top[]; outside: Top[] } {
  const tops = topsIn(items, prefix);
  const [only, second] = tops.filter(isStudents);
  if (!only?.isFolder || only.site || second) return { tops, outside: [] };
  const inner = topsOfClass(only.items, `${only.path}/`);
  if (!looksLikeClass(inner.tops)) return { tops, outside: [] };
  return { ...inner, outside: [...tops.filter((top) => top !== only), ...inner.outside] };
}

function looksLikeClass(tops: readonly Top[]): boolean {
  const isOfProject = (top: Top): boolean =>
    isStudents(top) ? PROJECT_FOLDER.test(top.name) : !isClutter(top) && !PAPERWORK.test(top.name);
  return (
    tops.some(({ site }) => site) || (tops.filter(isStudents).length > 1 && !tops.some(isOfProject))
  );
}

function topsIn(items: readonly Item[], prefix: string): Top[] {
  const inside = items.filter(({ path }) => path.startsWith(prefix));
  const nameOf = ({ path }: Item): string => path.slice(prefix.length).split('/')[0] ?? '';
  return groupBy(inside, nameOf).map(([name, items]) => {
    const path = prefix + name;
    const isFolder = items.some((item) => item.kind === 'folder' || item.path !== path);
    return { name, path, isFolder, items, site: readSiteName(name) };
  });
}

/** A link counts, so that its student gets a row that says why it was not followed. */
function isStudents(top: Top): boolean {
  const { name, isFolder, site, items } = top;
  if (/^(\.|$|\w:$)/.test(name) || isClutter(top)) return false;
  return isFolder || !!site || ARCHIVE_ENDING.test(name) || items.some(isUnused);
}

function isClutter({ path, items }: Top): boolean {
  return items.some((item) => item.kind === 'clutter' && item.path === path);
}

function asSkipped({ path, items, isFolder }: Top): Skipped[] {
  if (items.every(isUnused)) return items.map(({ path, reason }) => ({ path, reason }));
  return [{ path, reason: isFolder ? 'It is a hidden folder.' : 'It is in no student’s folder.' }];
}

/** A plain folder or zip goes with the site's files of that name, unless two students share it. */
function byStudent(tops: readonly Top[]): Top[][] {
  return groupBy(tops, studentOf).flatMap(([, named]) => {
    const byId = groupBy(named, ({ site }) => site?.id ?? '');
    return byId.filter(([id]) => id !== '').length > 1 ? byId.map(([, own]) => own) : [named];
  });
}

function studentOf({ name, site, isFolder }: Top): string {
  return site?.student ?? (isFolder ? name : name.replace(ARCHIVE_ENDING, '')).normalize();
}

/** Whether somebody has unpacked this by hand, and perhaps mended it. */
function isUnpackedIn(own: readonly Top[], top: Top): boolean {
  const isMadeOf = ({ name, site }: Top): boolean =>
    !site || name === top.name.replace(ARCHIVE_ENDING, '');
  const hasFiles = ({ items }: Top): boolean => items.some(({ kind }) => kind === 'file');
  return own.some((it) => it !== top && it.isFolder && hasFiles(it) && isMadeOf(it));
}

function submissionOf(own: readonly Top[], unused: readonly Top[]): Submission {
  const sites = own.flatMap(({ site }) => site ?? []);
  return {
    name: own.map(studentOf)[0] ?? '',
    id: sites[0]?.id ?? null,
    late: sites.some(({ isLate }) => isLate),
    parts: own.filter((top) => !unused.includes(top)).flatMap(partsOf),
  };
}

function partsOf({ name, path, isFolder, items, site }: Top): Part[] {
  const ownName = site?.ownName ?? (isFolder ? '' : name);
  const upload = site?.site === 'Canvas' && !isFolder ? site.upload : undefined;
  return items.map((item) => ({
    item,
    place: `./${ownName}${item.path.slice(path.length)}`,
    upload,
  }));
}
