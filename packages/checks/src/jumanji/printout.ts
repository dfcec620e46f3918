// Cuts what a driver printed into paths, listings of the deck, and turns.
import { mentionsIn, type Mention } from '../conversation/made-up-words.js';
import type { PlantedDeck } from './planted-deck.js';
import { pathsIn, type Entry } from './spaces.js';

/** So many cards with no player named between them are the deck. */
const FEWEST_IN_A_LISTING = 3;

export interface PrintedPath {
  readonly text: string;
  /** Each way that it can be read, the likeliest first. */
  readonly readings: readonly (readonly Entry[])[];
}

export interface Turn {
  readonly player: number;
  readonly card: Mention;
  /** From the player's name to the next player's. */
  readonly text: string;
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
  ) {
    const [players, cards] = [mentionsIn(text, names), deck.printingsIn(text)];
    const playerBefore = ({ start }: Mention): Mention | undefined =>
      players.findLast(({ end }) => end <= start);
    const groups = new Map<Mention | undefined, Mention[]>();
    for (const card of cards)
      groups.set(playerBefore(card), [...(groups.get(playerBefore(card)) ?? []), card]);

    const size = deck.cards.length;
    const draws = [...groups].flatMap(([player, group]) => {
      // A deck may be printed as it is reshuffled, just before or after the card that is drawn.
      const isFirst = group === groups.values().next().value;
      const card =
        group.length < FEWEST_IN_A_LISTING
          ? group[0]
          : !isFirst && group.length === size + 1
            ? drawnAmong(group)
            : undefined;
      return player && card ? { player: player.who, card } : [];
    });
    const listed = cards.filter(({ start }) => start < (draws[0]?.card.start ?? Infinity));
    this.listing = listed.length >= 2 * size ? listed.slice(-size) : listed;
    const [first, last] = [this.listing[0], this.listing.at(-1)];
    const end = players.find(({ start }) => start > (last?.end ?? 0))?.start;
    const from = (first?.start ?? 0) - LONGEST_HEADING;
    this.listingText = first
      ? text.slice(Math.max(0, from, playerBefore(first)?.end ?? 0), end)
      : '';

    this.turns = draws.map(({ player, card }, at) => {
      const others = players.filter(({ who }) => who !== player);
      const after = Math.max(
        others.findLast(({ end }) => end <= card.start)?.end ?? 0,
        draws[at - 1]?.card.end ?? last?.end ?? 0,
      );
      const start = players.find((it) => it.who === player && it.start >= after)?.start ?? after;
      return {
        player,
        card,
        text: text.slice(
          Math.min(start, card.start),
          others.find((it) => it.start > card.end)?.start,
        ),
      };
    });
    this.paths = pathsOf(text, players, cards);
  }
}

/** Room before the first card for a heading, and for a sentinel that was shuffled to the top. */
const LONGEST_HEADING = 200;

/** Of a whole deck and one card more, the one more. */
function drawnAmong(group: readonly Mention[]): Mention | undefined {
  const isWholeDeck = new Set(group.slice(1).map(({ who }) => who)).size === group.length - 1;
  return isWholeDeck && group[1]?.who !== group.at(-1)?.who && group[0]?.who !== group.at(-1)?.who
    ? group[0]
    : group.at(-1);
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
