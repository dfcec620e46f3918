import { checkWholeNumber, readWholeNumber, Refusal, wordReader } from '@parlor/delimited';
import { ask, readName, type Dialogue } from '@parlor/transducer';
import { askColor } from '../ask-color.js';
import { COLORS, type Color } from '../color.js';

/** Who sits in a seat, from one game to the next. */
export interface Entrant {
  readonly name: string;
  readonly color: Color;
  readonly isBot: boolean;
}

const MIN_SEATS = 2;
const SEAT_COUNT = ['The number of players', MIN_SEATS, COLORS.length] as const;
const BOT_NAMES: readonly string[] = ['Compass', 'Lantern', 'Canteen', 'Hammock'];
const PERSON_NAMES: readonly string[] = ['Player 1', 'Player 2', 'Player 3', 'Player 4'];

const readKind = wordReader('A player must be a person or a bot', ['person', 'bot'], {
  person: ['p', 'human'],
  bot: ['b', 'computer'],
});

/** Reads a number of players, from 2 to 4. Throws a `Refusal`. */
export function readSeatCount(text: string): number {
  return readWholeNumber(text, ...SEAT_COUNT);
}

/** Gives back a number of players from 2 to 4, and refuses any other. */
export function checkSeatCount(count: number): number {
  return checkWholeNumber(count, ...SEAT_COUNT);
}

/** Whether two names differ in nothing but letter case. */
export function isSameName(first: string, second: string): boolean {
  // Through capitals, so that ß matches SS and both forms of sigma match.
  return first.normalize().toUpperCase() === second.normalize().toUpperCase();
}

/** A table of bots with the default names and colours. */
export function botsOnly(count: number): Entrant[] {
  return COLORS.slice(0, checkSeatCount(count)).map((color, seat) => ({
    name: BOT_NAMES[seat] as string,
    color,
    isBot: true,
  }));
}

/** The set-up questions. Enter all the way seats one person against one bot. */
export function* askForEntrants(): Dialogue<never, Entrant[]> {
  const count = yield* askForSeatCount();
  const entrants: Entrant[] = [];
  while (entrants.length < count) {
    const isBot = yield* askIfBot(entrants.length + 1);
    const name = yield* askForName(isBot, entrants);
    entrants.push({ name, isBot, color: yield* askColor(name, entrants) });
  }
  return entrants;
}

function askForSeatCount(): Dialogue<never, number> {
  const question = {
    kind: 'seats',
    text: `How many players, counting bots? (${MIN_SEATS}-${COLORS.length}) [${MIN_SEATS}]:`,
    help: 'Count everyone who will have a path. Next you say which of them are bots.',
    choices: ['2', '3', '4'],
  };
  return ask(question, (line) => (line ? readSeatCount(line) : MIN_SEATS));
}

function askIfBot(number: number): Dialogue<never, boolean> {
  const offered = number === 1 ? 'person' : 'bot';
  const question = {
    kind: 'person-or-bot',
    text: `\nIs player ${number} a person or a bot? [${offered}]:`,
    help: 'People share this keyboard, and a bot plays by itself. Type p or b.',
    choices: ['person', 'bot'],
  };
  return ask(question, (line) => readKind(line || offered) === 'bot');
}

function askForName(isBot: boolean, seated: readonly Entrant[]): Dialogue<never, string> {
  const owner = (name: string): Entrant | undefined =>
    seated.find((other) => isSameName(other.name, name));
  const names = isBot ? BOT_NAMES : [...PERSON_NAMES.slice(seated.length), ...PERSON_NAMES];
  const offered = names.find((name) => !owner(name)) as string;
  const help = 'Any name that nobody else at the table has.';
  return ask(
    {
      kind: 'name',
      text: `${isBot ? "Bot's name" : 'Name'} [${offered}]:`,
      help,
      choices: [offered],
    },
    (line) => {
      const name = readName(line || offered);
      const taken = owner(name);
      if (taken) throw new Refusal(`${taken.name} is already playing. Choose another name.`);
      return name;
    },
  );
}
