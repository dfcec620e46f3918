import { readTable, writeTable, type TableFormat } from '@parlor/delimited';
import {
  accepts,
  FileError,
  listWords,
  looseForm,
  quote,
  readName,
  Refusal,
  type Finding,
} from '@parlor/input';
import type { HouseRules } from './house-rules/house-rules.js';
import { remember } from './remember.js';
import { nameFighters } from './roster.js';
import { MAX_TEAM_SIZE, readTeam, TEAMS, teamSizeFault, type Fighter } from './team.js';

/** The size of the largest lineup file that is read. */
export const MAX_LINEUP_FILE_BYTES: number = 16 * 2 ** 20;

const HEADER = ['team', 'type', 'name'] as const;

/**
 * Reads the bytes of a lineup file: team A's fighters in order, then team B's. Warnings and notes
 * go to `remark`. Throws a `FileError` that lists the faulty lines.
 */
export function readLineupFileUnder(
  rules: HouseRules,
  bytes: Uint8Array,
  remark: (finding: Finding) => void = (): void => {},
): Fighter[] {
  const rows = readTable(bytes, formatUnder(rules), remark);
  for (const team of TEAMS) {
    const members = rows.filter((row) => row.team === team);
    const fault = teamSizeFault(team, members.length);
    if (fault) throw FileError.of(fault, members[MAX_TEAM_SIZE]?.line);
  }
  return nameFighters(rows);
}

/** Lineups as CSV, which `readLineupFileUnder` reads back. */
export function writeLineupFile(entries: readonly Fighter[]): string {
  return writeTable([HEADER, ...entries.map((entry) => HEADER.map((column) => entry[column]))]);
}

function formatUnder(rules: HouseRules): TableFormat<Fighter> {
  const read = typeOrStartReader(rules);
  // With a type called Typewriter, "type" in a row does not show that the row is no header.
  const hasFewValues = ![...HEADER, 'character'].some((word) => accepts(read, word));
  return {
    itemName: 'fighter',
    columns: {
      team: { read: readTeam, hasFewValues: true },
      type: { read, aliases: ['character'], hasFewValues },
      name: { read: (cell) => cell && readName(cell), isOptional: true },
    },
    maxItems: TEAMS.length * MAX_TEAM_SIZE,
    maxBytes: MAX_LINEUP_FILE_BYTES,
    hasSentinel: false,
    looksLikeItem: (cell) => looksLikeItem(cell, rules),
  };
}

/** Makes a reader that takes a type as the menu does, or by any start that only one type has. */
function typeOrStartReader({ types, readType }: HouseRules): (cell: string) => string {
  const known = new Map<string, string>();
  function read(cell: string): string {
    const start = looseForm(cell);
    if (/^\d*$/.test(start) || accepts(readType, cell)) return readType(cell);
    const [only, ...others] = types.filter((type) => looseForm(type).startsWith(start));
    if (only === undefined || others.length === 0) return only ?? readType(cell);
    throw new Refusal(
      `The type ${quote(cell)} could be ${listWords([only, ...others])}; write more of it.`,
    );
  }
  return (cell) => remember(known, cell, () => read(cell));
}

/** A bare team or type, or a team and then a type's number or start, whatever is between them. */
function looksLikeItem(cell: string, { types, readType }: HouseRules): boolean {
  const [, gap, rest] = /^\W*(?:team)?\W*[ab12]([^\p{L}\p{N}]*)(.*)/iu.exec(cell) ?? [];
  const number = gap ? Number(/^\d+\b/.exec(rest ?? '')) : 0;
  const hasType =
    (number >= 1 && number <= types.length) ||
    types.some((type) => rest?.toLowerCase().startsWith(type.slice(0, 3).toLowerCase()));
  return hasType || accepts(readTeam, cell) || accepts(readType, cell);
}
