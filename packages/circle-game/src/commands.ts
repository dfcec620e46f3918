import { listWords, quote, readName, Refusal } from '@parlor/input';
import type { Question } from '@parlor/transducer';
import leven from 'leven';

export const COMMAND_WORDS = [
  'ADD',
  'REMOVE',
  'PLAY',
  'PLAYROUND',
  'LIST',
  'HELP',
  'QUIT',
] as const;

export type CommandWord = (typeof COMMAND_WORDS)[number];

export type Command =
  | { readonly word: 'ADD' | 'REMOVE'; readonly name: string }
  | { readonly word: Exclude<CommandWord, 'ADD' | 'REMOVE'> };

const WORDS = new Map<string, CommandWord>(COMMAND_WORDS.map((word) => [word, word]));
const MAX_TYPOS = 2;

/** The game's one question. Its choices follow the table, and are only worked out when read. */
export function commandQuestion(seatedNames: () => readonly string[]): Question {
  return {
    kind: 'command',
    text: '>',
    help: 'Type a command, such as ADD Joe.',
    mayEnd: true,
    get choices(): readonly string[] {
      const words = COMMAND_WORDS.map((word) => (takesName(word) ? `${word} ` : word));
      return [...words, ...new Set(seatedNames().map((name) => `REMOVE ${name}`))];
    },
  };
}

/** Reads a line as a command, or as nothing if it is blank. Throws a `Refusal`. */
export function readCommand(line: string): Command | undefined {
  const text = line.trim();
  if (text === '') return undefined;

  const gap = text.search(/\s/);
  const word = readWord(gap < 0 ? text : text.slice(0, gap));
  const rest = gap < 0 ? '' : text.slice(gap).trimStart();

  if (takesName(word)) {
    if (rest === '') throw new Refusal(`${word} needs a name, as in ${word} Joe.`);
    return { word, name: readName(rest) };
  }
  if (rest !== '') {
    const meant =
      word === 'PLAY' && rest.toUpperCase() === 'ROUND' ? ' Did you mean PLAYROUND?' : '';
    throw new Refusal(`${word} takes nothing after it, but got ${quote(rest)}.${meant}`);
  }
  return { word };
}

/** What follows ADD, if that is the line's command. */
export function newNameIn(line: string): string | undefined {
  return /^\s*ADD\s(.*)/is.exec(line)?.[1];
}

function takesName(word: CommandWord): word is 'ADD' | 'REMOVE' {
  return word === 'ADD' || word === 'REMOVE';
}

function readWord(typed: string): CommandWord {
  const word = WORDS.get(typed) ?? WORDS.get(typed.toUpperCase());
  if (word) return word;

  const near = nearestWord(typed.toUpperCase());
  const advice = near ? `Did you mean ${near}?` : `Use ${listWords(COMMAND_WORDS)}.`;
  throw new Refusal(`Unknown command ${quote(typed)}. ${advice}`);
}

function nearestWord(capitals: string): CommandWord | undefined {
  const typos = COMMAND_WORDS.map((word) => leven(capitals, word, { maxDistance: MAX_TYPOS + 1 }));
  const fewest = Math.min(...typos);
  return fewest <= MAX_TYPOS && fewest < capitals.length
    ? COMMAND_WORDS[typos.indexOf(fewest)]
    : undefined;
}
