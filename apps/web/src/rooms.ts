import { FileError } from '@parlor/input';
import { findGame, MAX_SAVE_BYTES, readSave } from '@parlor/transducer';
import * as listed from './games.js';
import { loadFile } from './shell/files.js';
import type { Room } from './shell/room.js';
import { goTo } from './shell/route.js';

export const ROOMS: readonly Room[] = Object.values(listed);
const GAMES = ROOMS.map(({ current }) => current);
const REFUSALS = new Map(ROOMS.flatMap(({ refusals = {} }) => Object.entries(refusals)));

/** Opens a save of any game, and goes to that game. */
export function openSave(file: File): Promise<void> {
  return loadFile(file, MAX_SAVE_BYTES, (bytes, remark) => {
    const save = readSave(bytes, remark);
    const refusal = REFUSALS.get(save.game);
    if (refusal) throw FileError.of(refusal, 1);
    const notice = findGame(GAMES, save).open(save);
    goTo(save.game);
    return notice;
  });
}

/** A file is a save if it starts as JSON does. Otherwise it is the room's deck or lineup. */
export async function openFile(file: File, room: Room | undefined): Promise<void> {
  // A file that cannot be read, such as a folder, is reported by whichever reader gets it.
  const start = await file
    .slice(0, 64)
    .text()
    .catch(() => '');
  const isSave = start.trimStart().startsWith('{');
  await (!isSave && room?.load ? room.load(file) : openSave(file));
}
