import { C } from './c.js';
import { JAVA } from './java.js';
import type { Language } from './language.js';
import { NODE, TYPESCRIPT } from './node.js';
import { PYTHON } from './python.js';
import { SCRIPT } from './script.js';
import type { LanguageId } from './sources.js';

export const LANGUAGES: Readonly<Record<LanguageId, Language>> = {
  c: C,
  java: JAVA,
  typescript: TYPESCRIPT,
  python: PYTHON,
  node: NODE,
  script: SCRIPT,
};
