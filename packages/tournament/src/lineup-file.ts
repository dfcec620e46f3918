import { readTable, writeTable, type TableFormat } from '@parlor/delimited';
import { accepts, FileError, readName, type Finding } from '@parlor/input';
import { FIGHTER_TYPES, nameFighters, readType, type LineupEntry } from './roster.js';
import { MAX_TEAM_SIZE, readTeam, TEAMS, teamSizeFault } from './team.js';

/** The size of the largest lineup file that is read. */
export const MAX_LINEUP_FILE_BYTES: number = 16 * 2 ** 20;

const LINEUP_FILE: TableFormat<LineupEntry> = {
  itemName: 'fighter',
  columns: {
    team: { read: readTeam, hasFewValues: true },
    type: { read: readType, aliases: ['character'], hasFewValues: true },
    name: { read: (cell) => cell && readName(cell), isOptional: true },
  },
  maxItems: TEAMS.length * MAX_TEAM_SIZE,
  maxBytes: MAX_LINEUP_FILE_BYTES,
  hasSentinel: false,
  looksLikeItem,
};

/**
 * Reads the bytes of a lineup file: team A's fighters in order, then team B's. Warnings and notes
 * go to `remark`. Throws a `FileError` that lists the faulty lines.
 */
export function readLineupFile(
  bytes: Uint8Array,
  remark: (finding: Finding) => void = (): void => {},
): LineupEntry[] {
  const rows = readTable(bytes, LINEUP_FILE, remark);
  for (const team of TEAMS) {
    const members = rows.filter((row) => row.team === team);
    const fault = teamSizeFault(team, members.length);
    if (fault) throw FileError.of(fault, members[MAX_TEAM_SIZE]?.line);
  }
  return nameFighters(rows);
}

/** Lineups as CSV, which `readLineupFile` reads back. */
export function writeLineupFile(entries: readonly LineupEntry[]): string {
  const header = Object.keys(LINEUP_FILE.columns) as (keyof LineupEntry)[];
  return writeTable([header, ...entries.map((entry) => header.map((column) => entry[column]))]);
}

/** A bare team or type, or a team and then the start of a type, whatever is between them. */
function looksLikeItem(cell: string): boolean {
  const typeStarts = FIGHTER_TYPES.map((type) => type.slice(0, 3)).join('|');
  const startsAsItem = new RegExp(`^\\W*(team)?\\W*[ab12]\\W*(${typeStarts}|\\W[1-5]\\b)`, 'i');
  return startsAsItem.test(cell) || accepts(readTeam, cell) || accepts(readType, cell);
}
