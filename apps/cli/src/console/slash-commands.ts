import { checkLineLength, listWords, quote, Refusal } from '@parlor/input';

/** What the console itself obeys, at any prompt. No game sees a line that starts with a slash. */
export const SLASH_COMMANDS: readonly string[] = ['/help', '/undo', '/save', '/quit'];

/** Only in a game whose verdicts the table may overrule. */
export const ALLOW: string = '/allow';

/** The line that tells a player of these commands. */
export function describeSlashCommands(commands: readonly string[] = SLASH_COMMANDS): string {
  return `At any prompt: ${commands.join(', ').replace('/save', '/save FILE')}. Tab completes.`;
}

/** Carries out the commands. Each gives its reply, or throws a `Refusal`. */
export interface SlashActions<Event = never> {
  readonly help: () => string;
  readonly undo: () => string;
  readonly save: (target: string) => string;
  /** Gives what comes of the answer that takes the place of the last. */
  readonly allow?: () => Iterable<Event>;
}

/** The console's own reply to a line, if the line is meant for the console. */
export function slashReply<Event = never>(
  line: string,
  actions: SlashActions<Event>,
  offered: readonly string[] = SLASH_COMMANDS,
): { text: string; leaves?: true; events?: Iterable<Event> } | undefined {
  const typed = line.trim();
  if (!typed.startsWith('/')) return undefined;
  const gap = typed.search(/\s|$/);
  const [word, rest] = [typed.slice(0, gap).toLowerCase(), typed.slice(gap).trimStart()];
  try {
    checkLineLength(line);
    if (!SLASH_COMMANDS.includes(word) && !offered.includes(word)) {
      throw new Refusal(`Unknown command ${quote(typed)}. Use ${listWords(offered)}.`);
    }
    if (word === '/save') return { text: actions.save(rest) };
    if (rest !== '') throw new Refusal(`${word} takes nothing after it, but got ${quote(rest)}.`);
    if (word === '/quit') return { text: '', leaves: true };
    if (word === ALLOW) return { text: 'The guess counts after all.', events: actions.allow?.() };
    return { text: word === '/undo' ? actions.undo() : actions.help() };
  } catch (error) {
    if (error instanceof Refusal) return { text: `Error: ${error.message}` };
    throw error;
  }
}

/** For a prompt that keeps no record: `/undo` and `/save` are refused with the reason. */
export function unrecorded(reason: string): Pick<SlashActions, 'undo' | 'save'> {
  const refuse = (): never => {
    throw new Refusal(reason);
  };
  return { undo: refuse, save: refuse };
}
