import { listWords, wordReader } from '@parlor/input';

/** The colours of the game pieces. */
export const COLORS = ['red', 'green', 'blue', 'orange'] as const;

/** The colour of a game piece. */
export type Color = (typeof COLORS)[number];

/** Reads a colour, in any letter case. */
export const readColor: (text: string) => Color = wordReader(
  `A colour must be ${listWords(COLORS)}`,
  COLORS,
);
