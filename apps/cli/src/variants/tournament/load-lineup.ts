import { MAX_LINEUP_FILE_BYTES, readLineupFile, type LineupEntry } from '@parlor/tournament';
import { loadFile } from '../../console/load-file.js';

/** Opens a lineup file. */
export function loadLineup(path: string): Promise<LineupEntry[]> {
  return loadFile(path, MAX_LINEUP_FILE_BYTES, readLineupFile);
}
