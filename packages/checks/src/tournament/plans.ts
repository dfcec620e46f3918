import { shuffled, type Dice } from '@parlor/dice';

/** The lineups to ask for. A program that takes one size for both teams gets the first. */
export interface Plan {
  readonly sizes: readonly [number, number];
  /** For each fighter in turn, and round again if more are asked for. */
  readonly types: readonly string[];
}

type Sizes = Plan['sizes'];

/** The first run shows the most, as a program that sleeps may get no other. Then small games come first. */
const FIRST_RUNS: readonly (readonly Sizes[])[] = [
  [
    [2, 3],
    [3, 2],
  ],
  [],
  [
    [1, 1],
    [1, 2],
  ],
  [
    [2, 1],
    [2, 2],
  ],
  [
    [2, 2],
    [1, 1],
  ],
  [
    [1, 3],
    [3, 1],
  ],
  [
    [3, 3],
    [2, 2],
  ],
];
/** A crash that one run in six meets is missed by this many in 1 check of 100. */
const RUNS = 26;
const LARGEST_TEAM = 5;

/** The games of each run of a check. The run with none tries Exit at the first menu. */
export function planRuns(types: readonly string[], dice: Dice): Plan[][] {
  const anySizes = (): Sizes => [1 + dice.roll(LARGEST_TEAM - 1), dice.roll(LARGEST_TEAM)];
  let deck: string[] = [];
  // Dealt from a deck, so that every type comes early.
  const deal = (): string =>
    (deck = deck.length > 0 ? deck : shuffled(types, dice)).pop() as string;

  return Array.from({ length: RUNS }, (_, run) =>
    (FIRST_RUNS[run] ?? [anySizes(), anySizes()]).map((sizes, game) => {
      // Fights between like fighters are close, and have both sides winning.
      const isOfOneType = (run + game) % 3 === 1;
      return { sizes, types: Array.from({ length: isOfOneType ? 1 : 2 * LARGEST_TEAM + 1 }, deal) };
    }),
  );
}
