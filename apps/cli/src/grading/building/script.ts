import { findProgram, type Program } from '../running/program.js';
import type { Language } from './language.js';
import { missingCommand } from './not-built.js';
import { folderOf, type Source } from './sources.js';
import type { Workshop } from './workshop.js';

/** Any other file with a #! line. */
export const SCRIPT: Language = { isCompiled: false, mainsIn: (sources) => [...sources], build };

/** Throws `NotBuilt` if a #! line names a program that is not installed. */
export function requireInterpreter({ text }: Source): void {
  const [, file] = /^#![ \t]*(?:\S*\/env +(?:-\S+ +)*)?(\S+)/.exec(text) ?? [];
  if (file !== undefined && !findProgram({ file, args: [] })) throw missingCommand(file);
}

function build(main: Source, _: readonly Source[], shop: Workshop): Program {
  requireInterpreter(main);
  return { file: shop.pathOf(main.path), args: [], folder: shop.pathOf(folderOf(main)) };
}
