import type { CircleList, Player } from '@parlor/circle-contract';
import { describeTurn, TAKES_A_TURN } from '../describe.js';
import { Game } from '../game.js';
import { nameIn, namesIn, type Script } from './script.js';

// As in "Error: the table is empty, so nobody takes a turn."
const NOT_A_NAME = /\b((no|any|some|every)-?(body|one)|one|player|person|name|who)\W*$/i;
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
  readonly #bannerSubjects: readonly string[];

  /** `banner` is all that the program prints for a bare QUIT. */
  constructor(banner: string) {
    this.#bannerSubjects = [...new Set(subjectsIn(banner))];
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
    return subjectsIn(output).flatMap((subject) => {
      if (NOT_A_NAME.test(subject)) return [];
      const name = longestFirst.find((name) => subject.endsWith(name));
      return name === undefined && this.#isBanner(subject) ? [] : describeTurn(name ?? subject);
    });
  }

  #isBanner(subject: string): boolean {
    return this.#bannerSubjects.some((known) => (known ? subject.endsWith(known) : !subject));
  }
}

/** The last word before each "takes a turn.", with any prompt that runs into it. */
function subjectsIn(output: string): string[] {
  const lastWord = (text: string): string =>
    text
      .slice(-LONGEST_SUBJECT)
      .replace(/[ \t\r]+$/, '')
      .split(/\s/)
      .at(-1) ?? '';
  return output.split(` ${TAKES_A_TURN}`).slice(0, -1).map(lastWord);
}
