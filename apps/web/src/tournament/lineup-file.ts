import { MAX_LINEUP_FILE_BYTES, readLineupFile, TEAMS, writeLineupFile } from '@parlor/tournament';
import { download, loadFile } from '../shell/files.js';
import { showNotice } from '../shell/notice.js';
import { current, currentScreen } from './current.js';
import { draft } from './draft.js';

const FILE_NAME = 'lineups.csv';

export function loadLineups(file: File): Promise<void> {
  return loadFile(file, MAX_LINEUP_FILE_BYTES, (bytes, remark) => {
    const entries = readLineupFile(bytes, remark);
    const putAside = currentScreen() === 'builder' ? undefined : current.begin({});
    draft.change(entries);
    const [onA, onB] = TEAMS.map((team) => entries.filter((entry) => entry.team === team).length);
    return { ...putAside, lines: [`Loaded ${file.name}: ${onA} against ${onB}.`] };
  });
}

/** Before the fights there is no game to save, so the draft goes in a lineup file. */
export function saveLineups(): void {
  download(FILE_NAME, writeLineupFile(draft.entries.value));
  showNotice({
    lines: [
      `Saved the lineups. Open them here, or with "parlor tournament --lineup ${FILE_NAME}".`,
    ],
  });
}
