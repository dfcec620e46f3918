import { listWords, quote } from '@parlor/delimited';

/** What the console itself obeys, at any prompt. No game sees a line that starts with a slash. */
export const SLASH_COMMANDS: readonly string[] = ['/help', '/quit'];

export const CONSOLE_HELP: string = '/help explains, and /quit leaves.';

/** The console's own reply to a line, if the line is meant for the console. */
export function slashReply(
  line: string,
  help: () => string,
): { text: string; leaves: boolean } | undefined {
  const typed = line.trim();
  if (!typed.startsWith('/')) return undefined;
  switch (typed.toLowerCase()) {
    case '/help':
      return { text: help(), leaves: false };
    case '/quit':
      return { text: '', leaves: true };
    default:
      return {
        text: `Error: Unknown command ${quote(typed)}. Use ${listWords(SLASH_COMMANDS)}.`,
        leaves: false,
      };
  }
}
