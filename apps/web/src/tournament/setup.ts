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

export function summarizeSetup({ entries, rules }: Setup): Summary {
  const [onA, onB] = TEAMS.map((team) => entries.filter((entry) => entry.team === team).length);
  const state = `${onA} against ${onB}${rules.areOurs ? '' : ', under house rules'}`;
  return { players: describeSides(entries), state };
}
