import { SLASH_COMMANDS } from '../slash-commands.js';

const SLASH_CHOICES = SLASH_COMMANDS.map((word) => (word === '/save' ? `${word} ` : word));

/** The answers that start with what has been typed, in any letter case. */
export function completions(typed: string, choices: readonly string[]): string[] {
  const start = typed.trimStart().toLowerCase();
  const candidates = start.startsWith('/') ? SLASH_CHOICES : choices;
  return candidates.filter((candidate) => candidate.toLowerCase().startsWith(start));
}
