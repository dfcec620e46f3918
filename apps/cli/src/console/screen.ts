/** The columns that pictures and tables are drawn for, where there is room. */
export const FULL_WIDTH: number = 80;

/** How many columns standard output has. A file or a pipe has as many as it takes. */
export function screenWidth(): number {
  return process.stdout.isTTY ? process.stdout.columns || FULL_WIDTH : Infinity;
}

export function isNarrow(): boolean {
  return screenWidth() < FULL_WIDTH;
}
