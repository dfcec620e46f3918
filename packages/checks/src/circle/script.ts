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

/** Many scripts as one. Between them, everyone who was added is removed. */
export function joined(scripts: readonly Script[]): Script {
  const clearing = (script: Script): string[] =>
    script.filter((line) => line.startsWith('ADD ')).map((line) => `REMOVE ${nameIn(line)}`);
  return scripts.flatMap((script, at) =>
    at < scripts.length - 1 ? [...script.slice(0, -1), ...clearing(script)] : script,
  );
}
