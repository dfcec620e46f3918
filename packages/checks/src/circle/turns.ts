import { CircleList } from '@parlor/circle-array';
import { Game, MAX_PLAYERS, TAKES_A_TURN } from '@parlor/circle-game';
import { nameIn, namesIn, type Script } from './script.js';

// As in "Nobody takes a turn."
const NOT_A_NAME = /\b((no|any|some|every)-?(body|one|thing)|one|player|person|name|who)\W*$/i;
// As in "Add someone, so that the next user takes a turn."
const SEVERAL_WORDS = /\p{L}\S*\s+\S/u;
// What a missing name prints as, whatever stands before it.
const NO_NAME = /^\W*(null(ptr)?|NULL|nil|None|undefined|0x0+)\W*$/;
const LONGEST_LEAD_IN = 2000;
const LONGEST_SUBJECT = 100;

/** The turns that a right program takes, worked out by the real game. */
export function expectedTurns(script: Script): string[] {
  const game = new Game(new CircleList(MAX_PLAYERS));
  const printed = script.flatMap((line) => game.transduce(line).split('\n'));
  return printed.filter((line) => line.endsWith(TAKES_A_TURN));
}

/** Picks the turns out of one program's output, past its prompts, banners and errors. */
export class TurnReader {
  readonly #banner: Banner;
  readonly #bannerSubjects: readonly string[];

  constructor(banner: Banner) {
    this.#banner = banner;
    this.#bannerSubjects = [...new Set(leadInsOf(banner.text).map(lastWord))];
  }

  /** Renames any player whom the banner has taking a turn, as the two could not be told apart. */
  withoutClashes(script: Script): Script {
    const clashes = (line: string): boolean =>
      this.#bannerSubjects.some((subject) => subject.endsWith(nameIn(line) ?? '\n'));
    const rename = (line: string): string => (clashes(line) ? rename(`${line}z`) : line);
    return script.map(rename);
  }

  /** The turns in `output`. A turn of someone who is not in the script counts, as that is a fault. */
  turnsIn(output: string, script: Script): string[] {
    const longestFirst = namesIn(script).sort((first, second) => second.length - first.length);
    return leadInsOf(output).flatMap((leadIn) => {
      const subject = lastWord(leadIn);
      const player = NOT_A_NAME.test(subject)
        ? undefined
        : longestFirst.find((name) => subject.endsWith(name));
      const name = player ?? this.#strangerIn(leadIn);
      return name === undefined ? [] : `${name} ${TAKES_A_TURN}`;
    });
  }

  /** The blank or lone word that stands where a name should, unless the line is only talk. */
  #strangerIn(leadIn: string): string | undefined {
    const [subject, said] = [lastWord(leadIn), this.#banner.afterPrompts(leadIn).trim()];
    if (said === '' && /(^|\s)$/.test(leadIn))
      return this.#bannerSubjects.includes('') ? undefined : '';
    const isBanner = this.#bannerSubjects.some((known) => known !== '' && subject.endsWith(known));
    if (!isBanner && (NO_NAME.test(subject) || /\p{L} $/u.test(leadIn)))
      return /\s$/.test(leadIn) ? '' : subject;
    return isBanner || NOT_A_NAME.test(subject) || SEVERAL_WORDS.test(said) ? undefined : subject;
  }
}

/** What comes before each "takes a turn." on its line. */
function leadInsOf(output: string): string[] {
  const lastLine = (text: string): string =>
    text.slice(text.lastIndexOf('\n') + 1).slice(-LONGEST_LEAD_IN);
  return output.split(` ${TAKES_A_TURN}`).slice(0, -1).map(lastLine);
}

/** With any prompt that runs into it. */
function lastWord(text: string): string {
  return text.trimEnd().slice(-LONGEST_SUBJECT).split(/\s/).at(-1) ?? '';
}

/** All that a program prints for a bare QUIT. Its prompt is in there, at the start of a line. */
export class Banner {
  readonly #lines: readonly string[];

  constructor(readonly text: string) {
    this.#lines = [...new Set(text.split(/[\r\n]/))];
  }

  /** `text` without the prompts that it starts with: one for each command that printed nothing. */
  afterPrompts(text: string): string {
    const known = this.#lines.reduce((most, line) => Math.max(most, sharedStart(line, text)), 0);
    return known === 0 ? text : this.afterPrompts(text.slice(known));
  }
}

/** It does not end within a word of the banner, as "Welcome" is no prompt before "Wystan". */
function sharedStart(line: string, text: string): number {
  let length = 0;
  while (length < line.length && line[length] === text[length]) length++;
  while (length > 0 && /^(\p{L}\p{Ll}|\p{Lu}{2})/u.test(line.slice(length - 1))) length--;
  return length;
}
