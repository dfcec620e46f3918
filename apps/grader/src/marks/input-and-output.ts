// Finds input or output inside a class that an assignment wants to have none.
import { languageOf } from '../build/languages/index.js';
import type { Project } from '../build/project.js';
import { placesOf } from './expectations.js';

type Span = readonly [start: number, end: number];

export function notesOnInputAndOutput(name: string, project: Project): string[] {
  const places = placesOf(project, (source) => {
    const { code } = source;
    const own = bodiesAfter(
      new RegExp(
        String.raw`\b(class|struct)\s+${name}\b|\b${name}::~?\w+\s*\([^)]*\)(?=[^;{}]*\{)(?<=^\S.*)`,
        'gim',
      ),
      code,
    );
    // In Java, main and the function that does the talking must be in some class.
    const statics = bodiesAfter(/\bstatic\b[^;={}(]*\([^)]*\)/g, code);
    const isWithin = (spans: readonly Span[], at: number): boolean =>
      spans.some(([start, end]) => start < at && at < end);
    const { inputOrOutput } = languageOf(source);
    const uses = inputOrOutput
      ? Array.from(code.matchAll(new RegExp(inputOrOutput, 'g')), ({ index }) => index)
      : [];
    return uses.filter((at) => isWithin(own, at) && !isWithin(statics, at));
  });
  const what = `${name} does input or output, which the assignment forbids. Let it return a string for main to print.`;
  return places ? [`${places}: ${what}`] : [];
}

/** The block that follows each heading, in braces or by indentation. */
function bodiesAfter(heading: RegExp, code: string): Span[] {
  return [...code.matchAll(heading)].flatMap(({ 0: whole, index }): Span[] => {
    const start = index + whole.length;
    const rest = code.slice(start);
    const indented = /^(\(.*\))?:[ \t]*(\n([ \t].*)?)+/.exec(rest)?.[0];
    if (indented && !/^\W*(public|private|protected)\b/.test(rest))
      return [[start, start + indented.length]];
    if (!/^[^;{}]*\{/.test(rest)) return [];
    let depth = 0;
    const closing = [...rest.matchAll(/[{}]/g)].find(
      ([brace]) => (depth += brace === '{' ? 1 : -1) === 0,
    );
    return [[start, start + (closing?.index ?? rest.length)]];
  });
}
