import { FileError, readOrThrow } from '@parlor/input';
import { HouseRules, TEAMS, type Fighter, type RuleSettings } from '@parlor/tournament';
import * as v from 'valibot';
import type { Summary } from '../shell/shelf/shelf.js';
import { describeSides } from './names.js';

/** A name may be empty, for the game to give one, and is not checked until the fights begin. */
export type Entries = readonly Fighter[];

/** All that the builder holds. Every type in the lineups is one that the rules have. */
export interface Setup {
  readonly entries: Entries;
  readonly rules: HouseRules;
}

const ENTRIES = v.array(v.object({ team: v.picklist(TEAMS), type: v.string(), name: v.string() }));
const STORED = v.pipe(
  v.string(),
  v.parseJson(),
  v.transform((json) => (Array.isArray(json) ? { lineup: json, rules: {} } : json)),
  v.object({ lineup: ENTRIES, rules: v.unknown() }),
);

/** A set-up as an item of the shelf. Under our rules, that is only the lineups. */
export function writeSetup({ entries, rules }: Setup): string {
  return JSON.stringify(rules.areOurs ? entries : { lineup: entries, rules });
}

/** Throws a `FileError`. */
export function readSetup(text: string): Setup {
  const damaged = (cause: string): FileError =>
    FileError.of(`They are damaged, or need a newer Parlor. ${cause}`);
  const { success, output, issues } = v.safeParse(STORED, text);
  if (!success) throw damaged(issues[0].message);
  return readOrThrow(() => {
    const rules = new HouseRules(output.rules as RuleSettings);
    for (const { type } of output.lineup) rules.statsOf(type);
    return { entries: output.lineup, rules };
  }, damaged);
}

/** The same lineups under other rules, without the fighters whose type those lack. */
export function under(rules: HouseRules, { entries }: Setup): Setup {
  return { rules, entries: entries.filter(({ type }) => rules.types.includes(type)) };
}

export function summarizeSetup(setup: Setup): Summary {
  const changes = setup.rules.areOurs ? '' : `. ${describeChanges(setup.rules)}`;
  return { players: describeSides(setup.entries), state: describeSizes(setup) + changes };
}

export function describeSizes({ entries, rules }: Setup): string {
  const [onA, onB] = TEAMS.map((team) => entries.filter((entry) => entry.team === team).length);
  return `${onA} against ${onB}${rules.areOurs ? '' : ', under house rules'}`;
}

/** All that sets some rules apart from ours, in the words of their file: "Score: win 5. Medusa: armor 1." */
function describeChanges(rules: HouseRules): string {
  const sectionsOf = ({
    first,
    score,
    recovery,
    fighters,
  }: Required<RuleSettings>): [string, object][] => [
    ['Striking', { first }],
    ['Score', score],
    ['Recovery', recovery],
    ...Object.entries(fighters),
  ];
  const ours = sectionsOf(new HouseRules().toJSON());
  const sentences = sectionsOf(rules.toJSON()).flatMap(([title, section], at) => {
    const usual = new Map<string, unknown>(Object.entries(ours[at]?.[1] ?? {}));
    const changed = Object.entries(section).filter(([key, value]) => usual.get(key) !== value);
    const words = changed.map(([key, value]) => `${key.replace('_', ' ')} ${value}`);
    return words.length > 0 ? `${title}: ${words.join(', ')}.` : [];
  });
  return sentences.join(' ');
}
