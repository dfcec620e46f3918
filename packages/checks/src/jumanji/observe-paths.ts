import { seededDice } from '@parlor/dice';
import { Path } from '@parlor/jumanji';
import { quoted } from '../evidence.js';
import { unreadable, fault, right, type Observation } from '../check.js';
import type { PrintedPath, Printout } from './read.js';
import type { Entry } from './spaces.js';

/** Any path of ours shows how long one is, and what it holds. */
const MODEL = Path.random(seededDice(1)).spaces;
const SPECIAL = [...new Set(MODEL)].filter((space) => space !== 'blank').sort();

export function observePaths({ paths, names, text }: Printout): Observation | undefined {
  const seen = paths.map((path, seat) => {
    const what = faultIn(readingsOf(path)[0] ?? []);
    return what
      ? fault(`The path of ${names[seat]} ${what}`, quoted('It printed:', inOneLine(path.text)))
      : undefined;
  });
  const whole =
    paths.length === names.length
      ? right()
      : unreadable(
          'Not every path could be read. Print each after its player’s name, with lines such as "13 : rhino".',
          quoted('It printed:', text.slice(0, 1500)),
        );
  return seen.find(Boolean) ?? whole;
}

/** A path is given the benefit of each reading that is right. With none, it has only its likeliest. */
export function readingsOf({ readings }: PrintedPath): readonly (readonly Entry[])[] {
  const right = readings.filter((entries) => !faultIn(entries));
  return right.length > 0 ? right : [readings[0] ?? []];
}

function faultIn(entries: readonly Entry[]): string | undefined {
  const stray = entries.find(({ position }) => position < 0 || position >= MODEL.length);
  if (stray)
    return `has a space numbered ${stray.position}. The spaces are 0 to ${MODEL.length - 1}.`;
  const shared = entries.find(
    ({ position }, at) => entries.findIndex((it) => it.position === position) < at,
  );
  if (shared) return `has two entries at space ${shared.position}.`;
  for (const space of SPECIAL) {
    const [has, needs] = [entries.map((it) => it.space), MODEL].map(
      (all) => all.filter((it) => it === space).length,
    );
    if (has !== needs)
      return `has ${has} "${space}" spaces, and should have ${needs}. Can one special space be put on top of another?`;
  }
  return undefined;
}

/** A path has more lines than a report shows. */
function inOneLine(text: string): string[] {
  const lines = text
    .split('\n')
    .map((line) => line.trim())
    .filter((line) => line !== '')
    .slice(0, 48);
  return lines.flatMap((_, at) => (at % 6 === 0 ? lines.slice(at, at + 6).join('  /  ') : []));
}
