import { checkVisible, FileError, refusalOf } from '@parlor/input';
import {
  FIGHTER_TYPES,
  MAX_LINEUP_FILE_BYTES,
  nameFighters,
  readLineupFile,
  tournamentGame,
  writeLineupFile,
  type LineupEntry,
} from '@parlor/tournament';
import { countOf, download, type FileKind } from '../shell/files.js';
import { showNotice } from '../shell/notice.js';
import type { Keeper, TextFile } from '../shell/shelf/shelf.js';
import { current, currentScreen } from './current.js';
import { draft, LINEUPS_KIND, readDraft, summarizeDraft } from './draft.js';
import { withoutDefaultNames } from './names.js';

export const LINEUP_FILE: FileKind = {
  name: 'lineups',
  maxBytes: MAX_LINEUP_FILE_BYTES,
  likeness: countOf([...FIGHTER_TYPES, 'Harry', 'team', 'type']),
  load(bytes, remark, name) {
    const entries = readLineupFile(bytes, remark);
    draft.open(withoutDefaultNames(entries));
    showBuilder();
    return { lines: [`Loaded ${name}: ${summarizeDraft(entries).state}.`], isBrief: true };
  },
};

/** Sets of lineups, as items of the shelf. */
export const LINEUPS: Keeper = {
  id: LINEUPS_KIND,
  summarize: (text) => summarizeDraft(readDraft(text)),
  toFile: (text) => fileOf(readDraft(text)),
  reopen(item) {
    draft.reopen(item);
    showBuilder();
  },
  leave(item) {
    if (item === draft.bookmark.id) draft.begin();
  },
};

/** Before the fights there is no game to save, so the draft goes in a lineup file. */
export function saveLineups(): void {
  try {
    download(fileOf(draft.entries.value));
    showNotice({ lines: ['Saved the lineups. Open reads them again.'], isBrief: true });
  } catch (error) {
    if (!(error instanceof FileError)) throw error;
    showNotice({ isError: true, lines: [`Error: ${error.message}`] });
  }
}

/** Throws a `FileError` for lineups that could not be read back. */
function fileOf(entries: readonly LineupEntry[]): TextFile {
  const fault = refusalOf(() =>
    tournamentGame.parseOptions({ lineup: nameFighters(entries, checkVisible) }),
  );
  if (fault) throw FileError.of(`${fault} Mend that first, or the file would not open.`);
  return { name: 'lineups.csv', text: writeLineupFile(entries) };
}

function showBuilder(): void {
  if (currentScreen() !== 'builder') current.begin({});
}
