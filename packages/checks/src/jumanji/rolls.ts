// Reads the two dice of a turn. A line that could mean something else gives nothing.
import { RESCUES } from '@parlor/jumanji';
import { fixedPartsOf } from '../conversation/made-up-words.js';
import type { Printout } from './read.js';
import type { Turn } from './turns.js';
import { KIND_OF_DIE, ROLLED } from './vocabulary.js';

/** "die" is a face too, but is the word for the die itself as well. */
const DIE = 'die';
const FACES = RESCUES.filter((face) => face !== DIE);
const ANY_FACE = new RegExp(
  FACES.map((face) => `(\\b${face.replace(' ', '.?')}\\b)`).join('|'),
  'gi',
);

interface Named {
  readonly turn: Turn;
  readonly said: string;
  /** The card's rescue, how often that is named, and how often "die" is. */
  readonly wanted: string;
  readonly own: number;
  readonly dies: number;
  readonly others: readonly string[];
}

export interface RescueRoll {
  /** Nothing if it could not be read. */
  readonly face: string | undefined;
  readonly isMatch: boolean;
  /** What the turn goes on to say, without what changes from one card to the next. */
  readonly words: string;
  readonly lines: string;
}

export function rollIn({ before, after, isCardFirst }: Turn): number | undefined {
  const [words = ''] = (isCardFirst ? after : before)
    .replace(KIND_OF_DIE, DIE)
    .toLowerCase()
    .split('rescue');
  const [, number] = ROLLED.exec(words) ?? [];
  return number === undefined ? undefined : Number(number);
}

/** Each turn from its card on, with the faces that it names and how often. */
function facesIn({ turns, deck, text }: Printout): Named[] {
  return turns.map((turn) => {
    const said = text.slice(turn.card.start, turn.end);
    const wanted: string = deck.cards[turn.card.who]?.rescue ?? '';
    const faces = [...said.matchAll(ANY_FACE)].map(
      (match) => FACES[match.slice(1).findIndex(Boolean)] ?? '',
    );
    const others = [...new Set(faces)].filter((face) => face !== wanted);
    const own = faces.filter((face) => face === wanted).length;
    return { turn, said, wanted, others, own, dies: said.split(/\bdie\b/i).length };
  });
}

export function namesAnotherRescue(printout: Printout): boolean {
  return facesIn(printout).some(({ others }) => others.length > 0);
}

/** A turn that rolls some other face shows how often the card's rescue and "die" are named anyway. */
export function rescuesIn(printout: Printout): RescueRoll[] {
  const seen = facesIn(printout).filter(
    ({ wanted, others }) => wanted !== DIE && others.length < 2,
  );
  const misses = seen.filter(({ others }) => others.length === 1);
  if (2 * misses.length < seen.length) return [];
  const usual = (count: 'own' | 'dies'): number => Math.max(...misses.map((it) => it[count]));

  return seen.map(({ turn, said, wanted, others, own, dies }) => {
    const isMatch = others.length === 0 && own > usual('own');
    const face = others[0] ?? (isMatch ? wanted : dies > usual('dies') ? DIE : undefined);
    // A 1 or a 0 after the card's own words may be the verdict.
    const [card = '', ...rest] = said.replace(ANY_FACE, DIE).split('\n');
    const words = [
      fixedPartsOf(card).join(' '),
      /\d\W*$/.exec(card)?.[0],
      ...rest.map(withoutNames),
    ];
    return { face, isMatch, words: words.join('\n').toLowerCase().trim(), lines: turn.lines };
  });
}

function withoutNames(line: string): string {
  return line.replace(/\p{L}+/gu, (word) => fixedPartsOf(word).join(''));
}
