import { findProgram, type Program } from '../../run/program.js';
import { HASH_COMMENT, STRING, type Language } from '../language.js';
import { missingCommand } from '../not-built.js';
import { folderOf, type Source } from '../sources.js';
import type { Builder } from '../builder.js';

/** Any other file with a #! line. */
export const SCRIPT: Language = {
  name: 'script',
  notCode: [HASH_COMMENT, STRING],
  tools: [],
  isCompiled: false,
  mainsIn: (sources) => [...sources],
  build,
};

/** Throws `NotBuilt` if a #! line names a program that is not installed. */
export function requireInterpreter({ text }: Source): void {
  const [, file] = /^#![ \t]*(?:\S*\/env +(?:-\S+ +)*)?(\S+)/.exec(text) ?? [];
  if (file !== undefined && !findProgram({ file })) throw missingCommand(file);
}

function build(main: Source, _: readonly Source[], builder: Builder): Program {
  requireInterpreter(main);
  return { file: builder.pathOf(main.path), args: [], folder: builder.pathOf(folderOf(main)) };
}
