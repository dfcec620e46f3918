import type { Tool } from '../builder.js';
import type { Language } from '../language.js';
import type { Source } from '../sources.js';
import { C } from './c.js';
import { JAVA } from './java.js';
import { NODE, TYPESCRIPT } from './node.js';
import { PYTHON } from './python.js';
import { SCRIPT } from './script.js';

/** Every language that is built. A new one is a file in this folder, and a name here. */
// One whose dice do not follow run/fixed-clock.ts works too, and its reports say that they do not repeat.
export const LANGUAGES: readonly Language[] = [C, JAVA, PYTHON, NODE, TYPESCRIPT, SCRIPT];

export const ALL_TOOLS: readonly Tool[] = LANGUAGES.flatMap(({ tools }) => tools);

export function languageOf(source: Source): Language {
  return LANGUAGES.find(({ name }) => name === source.language) ?? SCRIPT;
}

/** Whether all that is known of it is that it has a #! line. */
export function isScript(source: Source): boolean {
  return languageOf(source) === SCRIPT;
}
