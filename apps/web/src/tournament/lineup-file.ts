import { checkVisible, refusalOf } from '@parlor/input';
import {
  FIGHTER_TYPES,
  MAX_LINEUP_FILE_BYTES,
  nameFighters,
  readLineupFile,
  tournamentGame,
  writeLineupFile,
  type LineupEntry,
} from '@parlor/tournament';
import { download } from '../shell/download.js';
import { countOf, type FileType } from '../shell/files.js';
import { showNotice } from '../shell/notice.js';
import type { Keeper, TextFile } from '../shell/shelf/shelf.js';
import { current, currentScreen } from './current.js';
import { draft, LINEUPS_KIND, readDraft, summarizeDraft } from './draft.js';
import { withoutDefaultNames } from './names.js';

export const LINEUP_FILE: FileType = {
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
  const file = fileOf(draft.entries.value);
  if (file.fault)
    return showNotice({
      isError: true,
      lines: [`Error: ${file.fault} Mend that first, or the file would not open.`],
    });
  download(file);
  showNotice({ lines: ['Saved the lineups. Open reads them again.'], isBrief: true });
}

function fileOf(entries: readonly LineupEntry[]): TextFile {
  const fault = refusalOf(() =>
    tournamentGame.parseOptions({ lineup: nameFighters(entries, checkVisible) }),
  );
  return { name: 'lineups.csv', text: writeLineupFile(entries), fault };
}

function showBuilder(): void {
  if (currentScreen() !== 'builder') current.begin({});
}
