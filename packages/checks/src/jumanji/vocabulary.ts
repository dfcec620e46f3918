// How phase 1 drivers word things. `phrases` explains the notation.
import type { Space } from '@parlor/jumanji';
import { phrases } from '../conversation/phrases.js';

export const NAME = phrases('name|names|called|call|nickname', '^ who|whos', 'who is|are|s|will');
export const NAMES = phrases('names');
export const COLOUR = phrases('color|colors|colour|colours|piece|pawn|token');
export const PLAYER_COUNT = phrases('how many', 'number of players');
export const FILE = phrases('file|filename');
export const AGAIN = phrases('again|replay', 'another game');

/** The words for each kind of space. */
export const SPACE_WORDS: Readonly<Record<Space, RegExp>> = {
  'wait for 5 or 8':
    /\bwait(?:[a-z_ -]{0,12}(?:5|five)[a-z_ /-]{0,5}(?:8|eight))?|\b5[ _]?or[ _]?8\b/,
  jungle: /jungle/,
  rhino: /rhino/,
  blank: /blank|empty|nothing|\bsafe\b/,
};

export const POSITION =
  /\b(?:space|position|pos|square|spot|tile|index|cell|location|to|at|on|onto|\d+(?= ?->))\b\W{0,4}(?:(?:is|now|number|no)\W{1,3})*(\d+)/g;
export const ROLL = /\b(?:roll\w*|die|dice|threw|throws|toss\w*|move[sd]?)\b[^\d\n]{0,20}([1-6])\b/;

/** A figure that tells of the die, and not of a roll. */
export const KIND_OF_DIE = /\b(\d+|six)[ -]?sided\b|\b\d?d\d+\b|\b1 ?(-|to) ?6(?=\))/gi;
/** Stricter, as a roll outside the die is a fault: "rolls a 4" and "Die: 0", but not "Roll 7:". */
export const ROLLED =
  /\b(?:(?:die|dice) land(?:s|ed) on|roll(?:s|ed)?|die|dice|threw|throws|toss(?:es|ed)|g[eo]ts? an?)\b(?:[ :=.!]|\b(?:an?|the|is|was|of|shows|showed|result)\b)*(-?\d+)(?![\d:-]| ?(?:to\b|side|faces|di[ec]|times))/;
/** In small letters, of the rescue die and the card. */
export const MISSES = /\b(no|not|false|fail\w*|miss\w*|mismatch)\b|n['’]t\b/;
export const MATCHES = /\b(match\w*|saved|rescued|true|yes|success\w*)\b/;

/** What an answers file may say that a prompt, or an option of a menu, means. */
export const MEANINGS = {
  play: 'Play',
  exit: 'Exit',
  players: 'How many players',
  name: 'Name',
  colour: 'Colour',
  color: 'Colour',
  file: 'File',
  enter: 'Press Enter to continue',
} as const;
