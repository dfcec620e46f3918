import { shuffled, type Dice } from '@parlor/dice';

/** The lineups to ask for. A program that takes one size for both teams gets the first. */
export interface Plan {
  readonly sizes: readonly [number, number];
  /** For each fighter in turn, and round again if more are asked for. */
  readonly types: readonly string[];
  /** Whether all take the first of those. */
  readonly isOfOneType?: boolean;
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
export const FEWEST_RUNS: number = 26;
/** A program that plays one game a run gets more runs, to show a rare fault as surely. */
export const GAMES: number = 2 * (FEWEST_RUNS - 1);
const LARGEST_TEAM = 5;

/** The games of each run of a check. The run with none tries Exit at the first menu. */
export function planRuns(types: readonly string[], dice: Dice): Plan[][] {
  const anySizes = (): Sizes => [1 + dice.roll(LARGEST_TEAM - 1), dice.roll(LARGEST_TEAM)];
  return Array.from({ length: GAMES }, (_, run) =>
    (FIRST_RUNS[run] ?? [anySizes(), anySizes()]).map((sizes, game) => ({
      sizes,
      types: [...shuffled(types, dice), ...shuffled(types, dice)],
      // Fights between like fighters are close, and have both sides winning.
      isOfOneType: (run + game) % 3 === 1,
    })),
  );
}

/** A game that can be followed by type. It is so small that the five types go round. */
export function withNoRepeats({ sizes: [a, b], types }: Plan): Plan {
  return { sizes: [Math.min(a, 2), Math.min(b, 3)], types };
}
