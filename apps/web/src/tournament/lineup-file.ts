import { guardFormula } from '@parlor/delimited';
import { MAX_LINEUP_FILE_BYTES, readLineupFile, TEAMS } from '@parlor/tournament';
import { stringify } from 'csv-stringify/browser/esm/sync';
import { download, loadFile } from '../shell/files.js';
import { showNotice } from '../shell/notice.js';
import { draft } from './draft.js';
import { currentScreen } from './screen.js';
import { sitting } from './sitting.js';

const FILE_NAME = 'lineups.csv';

export function loadLineups(file: File): Promise<void> {
  return loadFile(file, MAX_LINEUP_FILE_BYTES, (bytes, remark) => {
    const entries = readLineupFile(bytes, remark);
    const putAside = currentScreen() === 'builder' ? undefined : sitting.begin({});
    draft.change(entries);
    const [onA, onB] = TEAMS.map((team) => entries.filter((entry) => entry.team === team).length);
    return { ...putAside, lines: [`Loaded ${file.name}: ${onA} against ${onB}.`] };
  });
}

/** Before the fights there is no game to save, so the draft goes in a lineup file. */
export function saveLineups(): void {
  const rows = draft.entries.value.map(({ team, type, name }) => [team, type, guardFormula(name)]);
  // The byte order mark tells Excel that the names are UTF-8.
  download(
    FILE_NAME,
    stringify([['team', 'type', 'name'], ...rows], { bom: true, quoted_match: /;/ }),
  );
  showNotice({
    lines: [
      `Saved the lineups. Open them here, or with "parlor tournament --lineup ${FILE_NAME}".`,
    ],
  });
}
