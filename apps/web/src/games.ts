import { FileError, quote } from '@parlor/delimited';
import { jumanjiDemo } from '@parlor/jumanji';
import { MAX_SAVE_BYTES, readSave } from '@parlor/transducer';
import { circleRoom } from './circle/room.js';
import { jumanjiRoom } from './jumanji/room.js';
import { loadFile } from './shell/files.js';
import type { Room } from './shell/room.js';
import { goTo } from './shell/route.js';
import { tournamentRoom } from './tournament/room.js';

export const ROOMS: readonly Room[] = [circleRoom, jumanjiRoom, tournamentRoom];

/** Opens a save of any game, and goes to that game. */
export function openSave(file: File): Promise<void> {
  return loadFile(file, MAX_SAVE_BYTES, (bytes, remark) => {
    const save = readSave(bytes, remark);
    const room = ROOMS.find(({ id }) => id === save.game);
    if (!room) throw FileError.of(whyNot(save.game), 1);
    goTo(room.id);
    return room.open(save);
  });
}

function whyNot(game: string): string {
  return game === jumanjiDemo.id
    ? 'This is a save of the phase 1 driver, which runs only in a terminal. Use "parlor resume".'
    : `This Parlor has no game called ${quote(game)}.`;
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
