import { groupBy } from '../support/group-by.js';
import { isDocument } from '../support/paths.js';
import { latestFirst, type Author, type SiteName } from './site.js';
import { readSiteName, siteNamed } from './sites.js';
import { ARCHIVE_ENDING, isUnused, type Item, type Skipped } from './item.js';

/** What one student handed in. */
export interface Submission extends Author {
  /** Nothing, if the site's names do not say. */
  readonly isLate?: boolean;
  /** On a site that numbers its files. */
  readonly fileIds?: readonly number[];
  /** What the download calls those files. */
  readonly uploads?: readonly string[];
  readonly parts: readonly PlacedItem[];
}

/** An item, and its path in the student's copy. */
export interface PlacedItem {
  readonly item: Item;
  readonly place: string;
  /** The site's number for a file, which it may have renamed. */
  readonly fileId?: number;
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
/** So many folders and zips side by side are a class, whatever lies beside them. */
const SURE_CLASS_SIZE = 4;

/** Sorts a download into students, in order of name, and what is nobody's. */
export function findSubmissions(
  items: readonly Item[],
  knownIds?: ReadonlySet<string>,
): {
  submissions: Submission[];
  skipped: Skipped[];
  /** Whether each student looks like a class. */
  mayBeSections: boolean;
} {
  const { tops, outside } = topsOfClass(items, '', knownIds);
  const skipped = [...outside, ...tops.filter((top) => !isStudents(top))].flatMap(asSkipped);
  const submissions = byStudent(tops.filter(isStudents)).map((own) => {
    const unpacked = own.filter((top) => isUnpackedIn(own, top));
    for (const { path } of unpacked)
      skipped.push({ path, reason: 'The folder of the same name was graded instead.' });
    return submissionOf(own, unpacked);
  });
  submissions.sort(inOrderOfName);
  return { submissions, skipped, mayBeSections: lookLikeSections(tops.filter(isStudents)) };
}

const COLLATOR = new Intl.Collator('en', { numeric: true });

export function inOrderOfName(one: Author, other: Author): number {
  return COLLATOR.compare(one.name, other.name) || COLLATOR.compare(one.id ?? '', other.id ?? '');
}

/** Looks inside a folder that only wraps the class, as zipping `submissions/` makes. */
function topsOfClass(
  items: readonly Item[],
  prefix: string,
  knownIds?: ReadonlySet<string>,
): { tops: Top[]; outside: Top[] } {
  const tops = topsIn(items, prefix, knownIds);
  const [only, second] = tops.filter(isStudents);
  if (!only?.isFolder || only.site || second) return { tops, outside: [] };
  const inner = topsOfClass(only.items, `${only.path}/`, knownIds);
  if (!looksLikeClass(inner.tops)) return { tops, outside: [] };
  return { ...inner, outside: [...tops.filter((top) => top !== only), ...inner.outside] };
}

function looksLikeClass(tops: readonly Top[]): boolean {
  if (tops.some(({ site }) => site)) return true;
  const students = tops.filter(isStudents);
  const hasCode = tops.some(
    (top) => !isStudents(top) && !isClutter(top) && !isHidden(top) && !isDocument(top.name),
  );
  const named = students.filter(({ name }) => !PROJECT_FOLDER.test(name));
  if (named.length >= SURE_CLASS_SIZE) return true;
  return students.length > 1 && named.length === students.length && !hasCode;
}

/** Students who divide their work into folders tend to give those the same names. */
function lookLikeSections(tops: readonly Top[]): boolean {
  const insides = tops.map(({ items, path, site }) => (site ? [] : topsIn(items, `${path}/`)));
  const names = insides
    .flat()
    .filter(isStudents)
    .map(({ name }) => name.toLowerCase());
  return insides.every(looksLikeClass) && new Set(names).size === names.length;
}

function topsIn(items: readonly Item[], prefix: string, knownIds?: ReadonlySet<string>): Top[] {
  const inside = items.filter(({ path }) => path.startsWith(prefix));
  const topNameOf = ({ path }: Item): string => path.slice(prefix.length).split('/')[0] ?? '';
  const tops = groupBy(inside, topNameOf).map(([name, items]) => {
    const path = prefix + name;
    const isFolder = items.some((item) => item.kind === 'folder' || item.path !== path);
    return { name, path, isFolder, items, site: readSiteName(name, knownIds) };
  });
  return tops.map((top) => (onlyLooksLikeSites(top, tops) ? { ...top, site: undefined } : top));
}

/** Canvas makes no folders, so `hw_1_1001_ada/` and `hw_1_1002_ben/` are not two uploads by "hw". */
function onlyLooksLikeSites({ site, isFolder }: Top, tops: readonly Top[]): boolean {
  if (!isFolder || !site || siteNamed(site.site)?.makesFolders) return false;
  const same = tops.filter((it) => it.site?.id === site.id && it.site.name === site.name);
  return same.length > 1 && same.every((it) => it.isFolder);
}

/** A link counts, so that its student gets a row that says why it was not followed. */
function isStudents(top: Top): boolean {
  const { name, isFolder, site, items } = top;
  if (isHidden(top) || isClutter(top)) return false;
  return isFolder || !!site || ARCHIVE_ENDING.test(name) || items.some(isUnused);
}

/** Also `..`, `C:` and nothing, with which the names that reach outside a zip start. */
function isHidden({ name }: Top): boolean {
  return /^(\.|$|\w:$)/.test(name);
}

function isClutter({ path, items }: Top): boolean {
  return items.some((item) => item.kind === 'clutter' && item.path === path);
}

function asSkipped({ path, items, isFolder }: Top): Skipped[] {
  if (items.every(isUnused)) return items.map(({ path, reason }) => ({ path, reason }));
  return [{ path, reason: isFolder ? 'It is a hidden folder.' : 'It is in no student’s folder.' }];
}

/** By the site's id. What has none goes with the site's files of its name, unless two students share that. */
function byStudent(tops: readonly Top[]): Top[][] {
  const idOf = ({ site }: Top): string | undefined =>
    site?.id ? `${site.site}/${site.id}` : undefined;
  const namesakes = new Map(groupBy(tops.filter(idOf), studentOf));
  const keyOf = (top: Top): string => {
    const [only, other] = new Set(namesakes.get(studentOf(top))?.map(idOf));
    return idOf(top) ?? (only && !other ? only : studentOf(top));
  };
  return groupBy(tops, keyOf).map(([, own]) => own);
}

function studentOf({ name, site, isFolder }: Top): string {
  return site?.name ?? (isFolder ? name : name.replace(ARCHIVE_ENDING, '')).normalize();
}

/** Whether somebody has unpacked this by hand, and perhaps mended it. */
function isUnpackedIn(own: readonly Top[], top: Top): boolean {
  const isMadeOf = ({ name, site }: Top): boolean =>
    !site || name === top.name.replace(ARCHIVE_ENDING, '');
  const hasCode = ({ items }: Top): boolean =>
    items.some(({ kind, path }) => kind === 'file' && !isDocument(path));
  return own.some((it) => it !== top && it.isFolder && hasCode(it) && isMadeOf(it));
}

function submissionOf(own: readonly Top[], unused: readonly Top[]): Submission {
  const parts = own.filter((top) => !unused.includes(top)).flatMap(partsOf);
  return submissionBy(own, own.map(studentOf)[0] ?? '', parts);
}

/** `name` stands in for an author whom no site has named. */
export function submissionBy(
  tops: readonly Pick<Top, 'name' | 'isFolder' | 'site'>[],
  name: string,
  parts: readonly PlacedItem[],
): Submission {
  const siteNames = tops.flatMap(({ site }) => site ?? []);
  const uploads = tops.flatMap((it) => (it.site?.fileId && !it.isFolder ? it.name : []));
  const [named] = siteNames.toSorted(latestFirst);
  const { id = null, site = null, isLate } = named ?? {};
  const fileIds = siteNames.flatMap(({ fileId }) => fileId ?? []);
  return { name: named?.name ?? name, id, site, isLate, fileIds, uploads, parts };
}

function partsOf({ name, path, isFolder, items, site }: Top): PlacedItem[] {
  const ownName = site?.ownName ?? (isFolder ? '' : name);
  return items.map((item) => ({
    item,
    place: `./${ownName}${item.path.slice(path.length)}`,
    fileId: isFolder ? undefined : site?.fileId,
  }));
}
