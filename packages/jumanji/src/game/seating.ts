import {
  checkWholeNumber,
  readAt,
  readName,
  readWholeNumber,
  Refusal,
  wordReader,
} from '@parlor/input';
import { ask, type Dialogue } from '@parlor/transducer';
import { askColor, readFreeColor } from '../ask-color.js';
import { COLORS } from '../color.js';
import type { SeatOptions } from '../rules/seat.js';

/** The fewest players. The most is one for each colour. */
export const MIN_SEATS: number = 2;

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

/** Whether a name is one that the game gives to a bot, or else to a person, who has none. */
export function isOfferedName({ name, isBot }: SeatOptions): boolean {
  return (isBot ? BOT_NAMES : PERSON_NAMES).includes(name);
}

/** A table of bots with the default names and colours. */
export function botsOnly(count: number): SeatOptions[] {
  return COLORS.slice(0, checkSeatCount(count)).map((color, seat) => ({
    name: BOT_NAMES[seat] as string,
    color,
    isBot: true,
  }));
}

/** Holds seats from a game's options to the rules of the questions. An empty name is as Enter. */
export function checkSeats(given: readonly SeatOptions[]): SeatOptions[] {
  checkSeatCount(given.length);
  const seats: SeatOptions[] = [];
  for (const { name, color, isBot } of given) {
    const seat = readAt(`Player ${seats.length + 1}`, () => ({
      name: readFreeName(name.trim() || offeredName(isBot, seats), seats),
      color: readFreeColor(color, seats),
      isBot,
    }));
    seats.push(seat);
  }
  return seats;
}

/** The set-up questions. Enter all the way seats one person against one bot. */
export function* askForSeats(): Dialogue<never, SeatOptions[]> {
  const count = yield* askForSeatCount();
  const seats: SeatOptions[] = [];
  while (seats.length < count) {
    const isBot = yield* askIfBot(seats.length + 1);
    const name = yield* askForName(isBot, seats);
    seats.push({ name, isBot, color: yield* askColor(name, seats) });
  }
  return seats;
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

function askForName(isBot: boolean, seated: readonly SeatOptions[]): Dialogue<never, string> {
  const offered = offeredName(isBot, seated);
  const text = `${isBot ? "Bot's name" : 'Name'} [${offered}]:`;
  const help = 'Any name that nobody else at the table has.';
  return ask({ kind: 'name', text, help, choices: [offered] }, (line) =>
    readFreeName(line || offered, seated),
  );
}

function offeredName(isBot: boolean, seated: readonly SeatOptions[]): string {
  const names = isBot ? BOT_NAMES : [...PERSON_NAMES.slice(seated.length), ...PERSON_NAMES];
  return names.find((name) => !seated.some((other) => isSameName(other.name, name))) as string;
}

function readFreeName(text: string, seated: readonly SeatOptions[]): string {
  const name = readName(text);
  const owner = seated.find((other) => isSameName(other.name, name));
  if (owner) throw new Refusal(`${owner.name} is already playing. Choose another name.`);
  return name;
}
