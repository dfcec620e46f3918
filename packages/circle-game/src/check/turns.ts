import type { CircleList, Player } from '@parlor/circle-contract';
import { describeTurn, TAKES_A_TURN } from '../describe.js';
import { Game } from '../game.js';
import { Banner } from './banner.js';
import { nameIn, namesIn, type Script } from './script.js';

// As in "Nobody takes a turn."
const NOT_A_NAME = /\b((no|any|some|every)-?(body|one|thing)|one|player|person|name|who)\W*$/i;
// As in "Add someone, so that the next user takes a turn."
const SEVERAL_WORDS = /\p{L}\S*\s+\S/u;
const LONGEST_LEAD_IN = 2000;
const LONGEST_SUBJECT = 100;

/** The turns that a right program takes, worked out by the real game on an empty `list`. */
export function expectedTurns(script: Script, list: CircleList<Player>): string[] {
  const game = new Game(list);
  return script.flatMap((line) => {
    const reply = game.send(line);
    const events = reply.kind === 'refused' ? [] : [...reply.events];
    return events.flatMap((event) =>
      event.kind === 'played' ? event.names.map(describeTurn) : [],
    );
  });
}

/** Picks the turns out of one program's output, past its prompts, banners and errors. */
export class TurnReader {
  readonly #banner: Banner;
  readonly #bannerSubjects: readonly string[];

  /** `banner` is all that the program prints for a bare QUIT. */
  constructor(banner: string) {
    this.#banner = new Banner(banner);
    this.#bannerSubjects = [...new Set(leadInsOf(banner).map(lastWord))];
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
      return name === undefined ? [] : describeTurn(name);
    });
  }

  /** The blank or lone word that stands where a name should, unless the line is only talk. */
  #strangerIn(leadIn: string): string | undefined {
    const [subject, said] = [lastWord(leadIn), this.#banner.afterPrompts(leadIn).trim()];
    if (said === '' && /(^|\s)$/.test(leadIn))
      return this.#bannerSubjects.includes('') ? undefined : '';
    const isBanner = this.#bannerSubjects.some((known) => known !== '' && subject.endsWith(known));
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
