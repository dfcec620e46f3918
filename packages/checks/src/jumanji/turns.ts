// Finds the turns in what a driver printed: each is a player's name, and one card.
import type { Mention } from '../conversation/made-up-words.js';
import { linesAround } from '../evidence.js';

/** So many cards with no player named between them are the deck. */
const FEWEST_IN_A_LISTING = 3;

export interface Turn {
  readonly player: number;
  readonly card: Mention;
  readonly isCardFirst: boolean;
  /** Where the next turn may start. */
  readonly end: number;
  /** What is said of this player before the card, and after it. */
  readonly before: string;
  readonly after: string;
  /** The whole lines that those are in. */
  readonly lines: string;
}

interface Draw {
  readonly player: number;
  readonly card: Mention;
}

export function turnsIn(
  text: string,
  players: readonly Mention[],
  cards: readonly Mention[],
  deckSize: number,
  wasCutShort: boolean,
): Turn[] {
  const seats = new Set(players.map(({ who }) => who)).size;
  const isInSeatOrder = (draws: readonly Draw[]): boolean =>
    draws.length > 0 && draws.every(({ player }, at) => player === at % seats);
  const nameFirst = drawsAfterNames(players, cards, deckSize);
  const cardFirst = drawsBeforeNames(players, cards, seats);
  // The turns may stop in the middle of a round, if the run is cut short or the deck runs out.
  const hasRunOut = nameFirst.length === deckSize && cards[deckSize] === nameFirst[0]?.card;
  const isWhole = wasCutShort || hasRunOut || nameFirst.length % seats === 0;
  const isNameFirst = isInSeatOrder(nameFirst) && isWhole;
  const draws = !isNameFirst && isInSeatOrder(cardFirst) ? cardFirst : nameFirst;

  return draws.map(({ player, card }) => {
    const [place, others] = [cards.indexOf(card), players.filter(({ who }) => who !== player)];
    const earliest = Math.max(
      others.findLast(({ end }) => end <= card.start)?.end ?? 0,
      cards[place - 1]?.end ?? 0,
    );
    const named =
      players.find(({ who, start }) => who === player && start >= earliest)?.start ?? card.start;
    const start = Math.min(named, card.start);
    const end = Math.min(
      others.find((it) => it.start > card.end)?.start ?? text.length,
      cards[place + 1]?.start ?? Infinity,
    );
    const lines = linesAround(text, start, Math.max(card.end, text.lastIndexOf('\n', end) - 1));
    return {
      player,
      card,
      isCardFirst: draws === cardFirst,
      end,
      before: text.slice(start, card.start),
      after: text.slice(Math.max(named, card.start), end),
      lines,
    };
  });
}

function drawsAfterNames(
  players: readonly Mention[],
  cards: readonly Mention[],
  deckSize: number,
): Draw[] {
  const groups = new Map<Mention | undefined, Mention[]>();
  for (const card of cards) {
    const player = players.findLast(({ end }) => end <= card.start);
    groups.set(player, [...(groups.get(player) ?? []), card]);
  }
  return [...groups].flatMap(([player, group], at) => {
    // A deck may be printed as it is reshuffled, before its top card is drawn or after its last.
    const hasDeckToo = at > 0 && group.length === deckSize + 1;
    const isDeckFirst = hasDeckToo && group[0]?.who === group.at(-1)?.who;
    const card =
      group.length < FEWEST_IN_A_LISTING || hasDeckToo ? group.at(isDeckFirst ? -1 : 0) : undefined;
    return player && card ? { player: player.who, card } : [];
  });
}

/** For a driver that prints each card before its player's name: the last whole rounds that read so. */
function drawsBeforeNames(
  players: readonly Mention[],
  cards: readonly Mention[],
  seats: number,
): Draw[] {
  const followed = cards.map((card, at) => {
    const player = players.find(({ start }) => start > card.end);
    return player && player.start < (cards[at + 1]?.start ?? Infinity)
      ? { player: player.who, card }
      : undefined;
  });
  const draws = followed
    .slice(followed.lastIndexOf(undefined) + 1)
    .filter((it) => it !== undefined);
  return draws.slice(draws.length % seats);
}
