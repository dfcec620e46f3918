import { looseForm } from '@parlor/input';
import { posix } from 'node:path';
import type { Expectations } from '../assignment.js';
import { isScript, languageOf } from '../build/languages/index.js';
import type { Project } from '../build/project.js';
import type { Source } from '../build/sources.js';
import { commonFolder } from '../support/paths.js';

const TYPE_NAME = /\b(?:class|struct|interface|record)\s+(\w+)|\}\s*(\w+)\s*;/g;
const MOST_PLACES = 3;

/** A note for each expectation that a project does not meet. */
export function notesOn(project: Project, expected: Expectations): string[] {
  const sources = project.sources.filter((source) => !isScript(source));
  if (sources.length === 0) return [];
  const classes = sources.flatMap(({ code }) =>
    Array.from(code.matchAll(TYPE_NAME), ([, name, alias]) => looseForm(name ?? alias ?? '')),
  );
  return [
    ...expected.forbidden.flatMap((name) => noteOnUse(name, project)),
    ...expected.classes
      .filter((name) => !classes.includes(looseForm(name)))
      .map((name) => `No class is named ${name}.`),
    ...expected.files
      .filter((name) => isMissing(name.toLowerCase().replace(/^\*/, ''), project))
      .map((name) => `No ${/^\*?\./.test(name) ? `${name} file` : name} was handed in.`),
  ];
}

function isMissing(name: string, project: Project): boolean {
  if (name === 'makefile')
    return project.sources.some((it) => languageOf(it).make) && project.makefiles.length === 0;
  const names = project.files.map((path) => posix.basename(path).toLowerCase());
  return !names.some((it) => (name.startsWith('.') ? it.endsWith(name) : it === name));
}

function noteOnUse(name: string, project: Project): string[] {
  const places = placesOf(project, (source) => {
    const pattern = patternFor(name, source, project.sources);
    return isScript(source) ? [] : Array.from(source.code.matchAll(pattern), ({ index }) => index);
  });
  return places ? [`${places}: It uses ${name}, which the assignment forbids.`] : [];
}

/** The files and lines of the first few things that are found, each at a position in a source's code. */
export function placesOf({ sources }: Project, find: (source: Source) => number[]): string {
  const top = commonFolder(sources.map(({ path }) => path));
  const all = sources.flatMap((source) => {
    const lineOf = (at: number): number => source.code.slice(0, at).split('\n').length;
    return find(source).map((at) => `${posix.relative(top, source.path)}:${lineOf(at)}`);
  });
  const places = [...new Set(all)];
  const more = places.length > MOST_PLACES ? `, and ${places.length - MOST_PLACES} more` : '';
  return places.slice(0, MOST_PLACES).join(', ') + more;
}

/** A library's name may be written without its `std::` or its package, once that is brought in. */
function patternFor(name: string, source: Source, sources: readonly Source[]): RegExp {
  const escaped = (text: string): string => text.replace(/\W/g, '\\$&');
  const [, home, last] = /^(.+)(?:::|\.)(\w+)$/.exec(name) ?? [];
  const forms = [String.raw`(?<!\w)${escaped(name)}(?!\w)`];
  const isOwn = sources.some(({ code }) =>
    new RegExp(String.raw`\b(class|struct)\s+${last}\b`).test(code),
  );
  if (home !== undefined && !isOwn) {
    if (home === 'std') forms.push(String.raw`(?<![\w:.>])${last}\s*<[\w\s:*,<]+>`);
    else if (
      new RegExp(String.raw`\b(import|from)\s+${escaped(home)}(\.\*|\s+import)`).test(source.code)
    )
      forms.push(String.raw`(?<![\w.])${last}\s*[<(]`);
  }
  return new RegExp(forms.join('|'), 'g');
}
