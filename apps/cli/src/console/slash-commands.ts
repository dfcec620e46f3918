import { checkLineLength, listWords, quote, Refusal } from '@parlor/input';

/** What the console itself obeys, at any prompt. No game sees a line that starts with a slash. */
export const SLASH_COMMANDS: readonly string[] = ['/help', '/undo', '/save', '/quit'];

/** Only in a game whose verdicts the table may overrule. */
const OVERRULINGS = {
  allow: { done: 'The guess counts after all.', needs: 'wrong guess' },
  deny: { done: 'The guess does not count after all.', needs: 'guess that counted' },
} as const;

export type Overruling = keyof typeof OVERRULINGS;
export const OVERRULING_COMMANDS: readonly string[] = Object.keys(OVERRULINGS).map(
  (how) => `/${how}`,
);

/** The line that tells a player of these commands. */
export function describeSlashCommands(commands: readonly string[] = SLASH_COMMANDS): string {
  return `At any prompt: ${commands.join(', ').replace('/save', '/save FILE')}. Tab completes.`;
}

/** Carries out the commands. Each gives its reply, or throws a `Refusal`. */
export interface SlashActions<Event = never> {
  readonly help: () => string;
  readonly undo: () => string;
  readonly save: (target: string) => string;
  /** Gives what comes of the answer that takes the place of the last, if that can be overruled in this way. */
  readonly overrule?: (how: Overruling) => Iterable<Event> | undefined;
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
    if (OVERRULING_COMMANDS.includes(word)) return overrule(word.slice(1) as Overruling, actions);
    return { text: word === '/undo' ? actions.undo() : actions.help() };
  } catch (error) {
    if (error instanceof Refusal) return { text: `Error: ${error.message}` };
    throw error;
  }
}

function overrule<Event>(
  how: Overruling,
  actions: SlashActions<Event>,
): { text: string; events: Iterable<Event> } {
  const [{ done, needs }, events] = [OVERRULINGS[how], actions.overrule?.(how)];
  if (events) return { text: done, events };
  throw new Refusal(`Your last answer was no ${needs}. To go back to one, use /undo.`);
}

/** For a prompt that keeps no record: `/undo` and `/save` are refused with the reason. */
export function unrecorded(reason: string): Pick<SlashActions, 'undo' | 'save'> {
  const refuse = (): never => {
    throw new Refusal(reason);
  };
  return { undo: refuse, save: refuse };
}
