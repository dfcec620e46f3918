import { SLASH_COMMANDS } from '../slash-commands.js';

/** The answers that start with what has been typed, in any letter case. */
export function completions(typed: string, choices: readonly string[]): string[] {
  const start = typed.trimStart().toLowerCase();
  const candidates = start.startsWith('/') ? SLASH_COMMANDS : choices;
  return candidates.filter((candidate) => candidate.toLowerCase().startsWith(start));
}
