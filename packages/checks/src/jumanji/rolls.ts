// Reads the two dice of a turn. A line that could mean something else gives nothing.
import { RESCUES } from '@parlor/jumanji';
import { fixedPartsOf } from '../conversation/made-up-words.js';
import type { Printout } from './read.js';
import type { Turn } from './turns.js';
import { ROLLED } from './vocabulary.js';

/** "die" is a face too, but cannot be told from the die itself. It is what was rolled if no other was. */
const UNREADABLE_FACE = 'die';
const FACES = RESCUES.filter((face) => face !== UNREADABLE_FACE);
const ANY_FACE = new RegExp(
  FACES.map((face) => `(\\b${face.replace(' ', '.?')}\\b)`).join('|'),
  'gi',
);

export interface RescueRoll {
  readonly face: string;
  /** Nothing if that is not sure. */
  readonly isMatch?: boolean;
  /** What the turn goes on to say, without what changes from one card to the next. */
  readonly words: string;
  readonly lines: string;
}

export function rollIn({ before, after, isCardFirst }: Turn): number | undefined {
  const [words = ''] = (isCardFirst ? after : before).toLowerCase().split('rescue');
  const [, number] = ROLLED.exec(words) ?? [];
  return number === undefined ? undefined : Number(number);
}

/** A turn names the card's rescue so many times. Once more, or another face, is the die's. */
export function rescuesIn({ turns, deck, text }: Printout): RescueRoll[] {
  const seen = turns.map((turn) => {
    const said = text.slice(turn.card.start, turn.end);
    const wanted: string = deck.cards[turn.card.who]?.rescue ?? '';
    const faces = [...said.matchAll(ANY_FACE)].map((match) => ({
      face: FACES[match.slice(1).findIndex(Boolean)] ?? '',
      at: match.index,
    }));
    const others = faces.filter(({ face }) => face !== wanted);
    return { turn, said, wanted, others, own: faces.length - others.length };
  });
  const misses = seen.filter(({ others }) => others.length === 1);
  const namesOthers = seen.some(({ others }) => new Set(others.map(({ face }) => face)).size > 1);
  const usual = Math.max(
    ...misses.filter((it) => it.wanted !== UNREADABLE_FACE).map(({ own }) => own),
  );
  if (namesOthers || 2 * misses.length < seen.length || usual < 0) return [];

  return seen.map(({ turn, said, wanted, others, own }) => {
    const face = others[0]?.face ?? (own > usual ? wanted : UNREADABLE_FACE);
    // A 1 or a 0 after the card's own lines may be the verdict.
    const [card = '', ...rest] = said.replace(ANY_FACE, UNREADABLE_FACE).split('\n');
    const words = [
      fixedPartsOf(card).join(' '),
      /\d\W*$/.exec(card)?.[0],
      ...rest.map(withoutNames),
    ].join('\n');
    return {
      face,
      isMatch: face === wanted || (others.length > 0 ? false : undefined),
      words: words.toLowerCase().trim(),
      lines: turn.lines,
    };
  });
}

function withoutNames(line: string): string {
  return line.replace(/\p{L}+/gu, (word) => fixedPartsOf(word).join(''));
}
