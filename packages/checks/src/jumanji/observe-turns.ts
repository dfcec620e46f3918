import type { Space } from '@parlor/jumanji';
import { linesAround, quoted } from '../evidence.js';
import { unreadable, fault, right, type Observation } from '../check.js';
import { hasSoundDeck } from './observe-deck.js';
import { readingsOf } from './observe-paths.js';
import type { DeckTrial, Printout } from './read.js';
import { spacesIn, withoutWaits, type Entry } from './spaces.js';
import type { Turn } from './turns.js';
import { KIND_OF_DIE, POSITION, ROLL } from './vocabulary.js';

const ROUNDS = 3;

export function hasAllTurns({ turns, names }: Printout): boolean {
  return turns.length >= ROUNDS * names.length;
}

/** Whether the turns stop just where the deck does. */
export function hasRunOut(printout: Printout): boolean {
  return (
    !hasAllTurns(printout) &&
    printout.turns.length === printout.deck.cards.length &&
    hasSoundDeck(printout)
  );
}

export function observeTurns(printout: Printout): Observation | undefined {
  const { turns, names, text } = printout;
  const isDeckSound = hasSoundDeck(printout);
  if (turns.length === 0)
    return isDeckSound
      ? unreadable(
          'No turn was found. Each should name its player, and print the card drawn.',
          quoted('It ended with:', text),
        )
      : undefined;
  const due = Array.from({ length: ROUNDS }, () => [...names.keys()]).flat();
  if (turns.map(({ player }) => player).join() !== due.join()) {
    // A turn that drew the sentinel has no card to be known by, but the others can be read.
    if (!isDeckSound) return observeSpaces(printout)?.shows === 'right' ? right() : undefined;
    const list = (players: readonly number[]): string =>
      players.map((who) => names[who]).join(', ');
    if (hasRunOut(printout))
      return fault(
        `When its deck of ${turns.length} ran out, no more cards were drawn. It should be reshuffled.`,
        quoted('It ended with:', text),
      );
    return fault(
      `There should be ${ROUNDS} rounds, each with one card for every player, in the order in which they were entered.`,
      `Cards were drawn for: ${list(turns.map(({ player }) => player))}.`,
      `Each round should be: ${list([...names.keys()])}.`,
    );
  }
  return (isDeckSound ? observeDraws(printout) : undefined) ?? observeSpaces(printout);
}

/** One deck may come round in the same order by chance, but not all of them. */
export function observeReshuffles(trials: readonly DeckTrial[]): Observation | undefined {
  const ranOut = trials.filter(
    ({ printout }) => printout.turns.length > printout.deck.cards.length,
  );
  const cameRoundAlike = ({ printout: { turns, deck } }: DeckTrial): boolean =>
    turns.slice(deck.cards.length).every(({ card }, at) => card.who === turns[at]?.card.who);
  const [trial, another] = ranOut;
  if (!trial || !another || !ranOut.every(cameRoundAlike)) return undefined;
  const { turns, deck, text } = trial.printout;
  const drawn = quoted(
    'The cards that it drew:',
    turns.map(({ card }) => linesAround(text, card.start)),
  );
  const what = `When its deck of ${deck.cards.length} ran out, the cards came again in the same order. It should be reshuffled.`;
  return { ...fault(what, drawn), trial };
}

function observeDraws({ turns, listing, deck, text }: Printout): Observation | undefined {
  const [drawn, order] = [turns.map(({ card }) => card.who), listing.map(({ who }) => who)];
  const size = order.length;
  const firstWrong = (top: readonly number[]): number =>
    drawn.slice(0, size).findIndex((card, at) => card !== top[at]);
  const shown = (at: number): string =>
    quoted('It printed:', linesAround(text, turns[at]?.card.start ?? 0));
  // The top may be the end of the array, and so the last to be printed.
  const at = firstWrong(order.toReversed()) === -1 ? -1 : firstWrong(order);
  if (at !== -1)
    return fault(
      `Turn ${at + 1} drew ${deck.nameOf(drawn[at] ?? 0)}, but card ${at + 1} from the top of the printed deck is ${deck.nameOf(order[at] ?? 0)}.`,
      shown(at),
    );
  const again = drawn.findIndex((card, turn) => drawn.indexOf(card, turn - (turn % size)) < turn);
  if (again === -1) return undefined;
  return fault(
    `With a deck of ${size}, turn ${again + 1} drew ${deck.nameOf(drawn[again] ?? 0)} again before the reshuffled deck had run out.`,
    shown(again),
  );
}

function observeSpaces({ turns, paths, names }: Printout): Observation | undefined {
  if (paths.length < names.length)
    return unreadable(
      'The spaces named in the turns could not be checked, as the paths could not be read.',
    );
  // The space is named either before the card or after it. The other part may speak of the jungle.
  const isBefore = turns.some(({ before }) => spacesIn(before).some((space) => space !== 'jungle'));
  const namedIn = (turn: Turn): Space[] => spacesIn(isBefore ? turn.before : turn.after);
  const isScenery = turns.every((turn) => namedIn(turn).includes('jungle'));
  const rolledTo = names.map(() => 0);
  const seen = turns.map((turn) => {
    const words = withoutWaits(isBefore ? turn.before : turn.before + turn.after).replace(
      KIND_OF_DIE,
      'die',
    );
    const position = (rolledTo[turn.player] ?? 0) + Number(ROLL.exec(words)?.[1]);
    rolledTo[turn.player] = position;
    const stated = Array.from(words.matchAll(POSITION), (match) => Number(match[1]));
    const positions = [...stated, position].filter((it) => !Number.isNaN(it));
    const [named, path] = [namedIn(turn), paths[turn.player]];
    const isNamed = named.some((space) => !isScenery || space !== 'jungle');
    return path && isNamed
      ? observeSpace(turn, named, positions, readingsOf(path), names)
      : undefined;
  });
  // One turn alone may have been misread. A real fault shows in many.
  const [first, second] = seen.filter((it) => it?.shows === 'fault');
  return (
    (second ? first : seen.find((it) => it?.shows === 'right')) ??
    unreadable(
      'No turn says both where a player is and what that space holds.',
      quoted('It printed:', turns[0]?.lines ?? ''),
    )
  );
}

function observeSpace(
  { player, lines }: Turn,
  named: readonly Space[],
  positions: readonly number[],
  readings: readonly (readonly Entry[])[],
  names: readonly string[],
): Observation | undefined {
  const spacesAt = (position: number): Space[] =>
    readings.flatMap((entries) => {
      const spaces = entries.filter((it) => it.position === position).map(({ space }) => space);
      return spaces.length > 0 ? spaces : ['blank'];
    });
  const [first] = positions;
  if (first === undefined) return undefined;
  if (positions.flatMap(spacesAt).some((space) => named.includes(space))) return right();
  return fault(
    `The printed path of ${names[player]} has "${spacesAt(first)[0]}" at space ${first}, but the turn says "${named[0]}".`,
    quoted('It printed:', lines),
  );
}
