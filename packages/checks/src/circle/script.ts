/** Lines for someone else's program: the five original commands, in capitals, ending with QUIT. */
export type Script = readonly string[];

/** The script that shows what a program prints when nobody plays. */
export const BARE_QUIT: Script = ['QUIT'];

/** The name that a line has, if it has one. */
export function nameIn(line: string): string | undefined {
  return line.split(' ')[1];
}

/** Every name that a script uses, once each. */
export function namesIn(script: Script): string[] {
  return [...new Set(script.flatMap((line) => nameIn(line) ?? []))];
}
