// Cuts what a driver printed into paths, listings of the deck, and turns.
import { doubtsAmong, type Trial } from '../check.js';
import { mentionsIn, type Mention } from '../conversation/made-up-words.js';
import { quietExitCodeOf } from '../transcript.js';
import type { PlantedDeck } from './planted-deck.js';
import type { DriverTranscript } from './play.js';
import { afterExchange, NOBODY_SEATED, type Seating } from './seating.js';
import { pathsIn, type Entry } from './spaces.js';
import { turnsIn, type Turn } from './turns.js';

/** Room before the first card for a heading, and for a sentinel that was shuffled to the top. */
const LONGEST_HEADING = 200;

/** One run, on one deck. */
export interface DeckTrial extends Trial {
  readonly transcript: DriverTranscript;
  readonly seating: Seating;
  readonly printout: Printout;
}

export function readDecks(transcripts: readonly DriverTranscript[]): DeckTrial[] {
  const runs = transcripts.map((transcript) => {
    const seating = transcript.exchanges.reduce(afterExchange, NOBODY_SEATED);
    const hasEnded =
      transcript.ending.kind === 'exited' || quietExitCodeOf(transcript) !== undefined;
    const printout = new Printout(seating.output, seating.names, transcript.deck, !hasEnded);
    const hasReturned = hasEnded && printout.turns.length > 0;
    const end = transcript.ending.kind === 'exited' || hasReturned ? 'finished' : 'cut short';
    return { transcript, seating, printout, end } as const;
  });
  // Turns that follow the players' entry show that our guesses were right.
  const isUnderstood =
    runs.every(({ seating }) => !seating.hasGuessed) ||
    runs.some(({ printout }) => printout.turns.length > 0);
  return runs.map((run) => ({
    ...run,
    ...(run.transcript.hasSpacedNames && { only: 'names', end: undefined }),
    doubts: doubtsAmong({ answers: !isUnderstood, 'set-up': run.seating.hasGuessedAtSeating }),
  }));
}

export interface PrintedPath {
  readonly text: string;
  /** Each way that it can be read, the likeliest first. */
  readonly readings: readonly (readonly Entry[])[];
}

export class Printout {
  /** Each player's, in seat order. */
  readonly paths: readonly PrintedPath[];
  /** The deck as it was last printed before the turns, and the text that it is in. */
  readonly listing: readonly Mention[];
  readonly listingText: string;
  readonly turns: readonly Turn[];

  constructor(
    readonly text: string,
    readonly names: readonly string[],
    readonly deck: PlantedDeck,
    wasCutShort: boolean,
  ) {
    const [players, cards] = [mentionsIn(text, names), deck.printingsIn(text)];
    const size = deck.cards.length;
    this.turns = turnsIn(text, players, cards, size, wasCutShort);
    const listed = cards.filter(({ start }) => start < (this.turns[0]?.card.start ?? Infinity));
    this.listing = listed.length >= 2 * size ? listed.slice(-size) : listed;
    const [first, last] = [this.listing[0], this.listing.at(-1)];
    const before = players.findLast(({ end }) => end <= (first?.start ?? 0))?.end ?? 0;
    const after = players.find(({ start }) => start > (last?.end ?? 0))?.start;
    this.listingText = first
      ? text.slice(Math.max(before, first.start - LONGEST_HEADING), after)
      : '';
    this.paths = pathsOf(text, players, cards);
  }
}

/** The first path after each player's name, or else the first that there are. */
function pathsOf(
  text: string,
  players: readonly Mention[],
  cards: readonly Mention[],
): PrintedPath[] {
  const marks = [...players, ...cards].sort((one, other) => one.start - other.start);
  const found = [undefined, ...marks].flatMap((mark, at) => {
    const section = text.slice(mark?.end, marks[at]?.start);
    const readings = section.length > 40 ? pathsIn(section) : [];
    const owner = mark && players.includes(mark) ? mark.who : undefined;
    return readings.length > 0 ? { owner, text: section, readings } : [];
  });
  const owners = [...new Set(players.map(({ who }) => who))].sort();
  const owned = owners.flatMap((who) => found.find(({ owner }) => owner === who) ?? []);
  return owned.length === owners.length ? owned : found.slice(0, owners.length);
}
