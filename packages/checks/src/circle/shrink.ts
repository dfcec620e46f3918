import { nameIn, namesIn, type Script } from './script.js';

/** Cuts a failing script down until no single cut leaves it failing. QUIT stays at its end. */
export async function shrink(
  failing: Script,
  stillFails: (script: Script) => Promise<boolean>,
): Promise<Script> {
  const tried = new Set<string>();
  async function firstFailing(scripts: Iterable<Script>): Promise<Script | undefined> {
    for (const script of scripts) {
      if (tried.has(script.join())) continue;
      tried.add(script.join());
      if (await stillFails(script)) return script;
    }
    return undefined;
  }

  for (let smallest = failing; ;) {
    const smaller = await firstFailing(simplerThan(smallest));
    if (!smaller) return smallest;
    smallest = smaller;
  }
}

/** The boldest cuts come first: stretches of lines from the end, then players, then rounds. */
function* simplerThan(script: Script): Generator<Script, void, void> {
  const lines = script.length - 1;
  for (let length = lines; length > 0; length = length > 4 ? Math.ceil(length / 2) : length - 1) {
    const step = length > 4 ? length : 1;
    for (let start = lines - length; start >= 0; start -= step)
      yield script.toSpliced(start, length);
  }
  for (const name of namesIn(script)) yield script.filter((line) => nameIn(line) !== name);
  for (const [at, line] of script.entries()) {
    if (line === 'PLAYROUND') yield script.with(at, 'PLAY');
  }
}
