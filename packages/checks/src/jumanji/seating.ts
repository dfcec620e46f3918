// What an exchange does to the seating. The player follows a run by this, and so does reading it afterwards.
import { isBlind, type Exchange } from '../transcript.js';

export const PLAYERS: number = 4;
const LONGEST_PROMPT = 600;

export interface Seating {
  /** Those that were taken. */
  readonly names: readonly string[];
  readonly colours: readonly string[];
  /** What came of the second player's asking for the first one's colour. */
  readonly repeat?: 'not refused' | 'refused';
  /** All that it printed, and where the last name or colour was given. */
  readonly output: string;
  readonly seatedAt: number;
  readonly hasGuessed?: boolean;
  readonly hasGuessedAtSeating?: boolean;
}

export const NOBODY_SEATED: Seating = { names: [], colours: [], output: '', seatedAt: 0 };

export function isSeated({ names, colours, output, seatedAt }: Seating): boolean {
  // The last player may be given the colour that is left.
  const hasMovedOn = colours.length === PLAYERS - 1 && output.length > seatedAt + LONGEST_PROMPT;
  return names.length >= PLAYERS && (colours.length >= PLAYERS || hasMovedOn);
}

export function afterExchange(before: Seating, { answer, printed, isRefusal }: Exchange): Seating {
  const { effect, line = '', value = '' } = answer ?? {};
  if (isRefusal) return effect === 'repeat' ? { ...before, repeat: 'refused' } : before;
  const seating: Seating = {
    ...before,
    ...(effect && { seatedAt: before.output.length }),
    ...(effect === 'name' && { names: [...before.names, line] }),
    ...(effect === 'colour' && { colours: [...before.colours, value] }),
    ...(effect === 'repeat' && { repeat: 'not refused' }),
  };
  const isGuess = answer !== undefined && isBlind(answer);
  return {
    ...seating,
    output: seating.output + printed,
    hasGuessed: seating.hasGuessed || (isGuess && answer.meaning !== 'enter'),
    hasGuessedAtSeating: seating.hasGuessedAtSeating || (isGuess && !isSeated(seating)),
  };
}
