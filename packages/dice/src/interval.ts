/** The range that holds the true value for 95 samples in 100. */
export type Interval = readonly [low: number, high: number];

// 95% of a normal distribution lies within this many standard deviations of its mean.
const Z = 1.959963984540054;

/** Wilson's 95% interval for a chance. Unlike the textbook one, it holds for rare outcomes too. */
export function chanceInterval(count: number, runs: number): Interval {
  const centre = (count + Z ** 2 / 2) / (runs + Z ** 2);
  const margin = (Z * Math.sqrt((count * (runs - count)) / runs + Z ** 2 / 4)) / (runs + Z ** 2);
  return [count === 0 ? 0 : centre - margin, count === runs ? 1 : centre + margin];
}

/** The mean of values given as `counts[value]`. */
export function meanOf(counts: readonly number[]): number {
  return sumOver(counts, (value) => value) / sumOver(counts, () => 1);
}

/** The 95% interval of `meanOf`. There is none for under 30 values, which are too few to trust. */
export function meanInterval(counts: readonly number[]): Interval | undefined {
  const [size, mean] = [sumOver(counts, () => 1), meanOf(counts)];
  if (size < 30) return undefined;
  const variance = sumOver(counts, (value) => (value - mean) ** 2) / (size - 1);
  const margin = Z * Math.sqrt(variance / size);
  return [mean - margin, mean + margin];
}

function sumOver(counts: readonly number[], term: (value: number) => number): number {
  return counts.reduce((sum, count, value) => sum + count * term(value), 0);
}
