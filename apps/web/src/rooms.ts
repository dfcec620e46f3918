import { FileError, listWords } from '@parlor/input';
import { findGame, MAX_SAVE_BYTES, readSave } from '@parlor/transducer';
import * as listed from './games.js';
import { loadFile, type FileType } from './shell/files.js';
import type { Notice } from './shell/notice.js';
import type { Room } from './shell/room.js';
import { goTo } from './shell/route.js';

export const ROOMS: readonly Room[] = Object.values(listed);

const GAMES = ROOMS.map(({ current }) => current);
const REFUSALS = new Map(ROOMS.flatMap(({ refusals = {} }) => Object.entries(refusals)));

const SAVE: FileType = {
  name: 'a saved game',
  maxBytes: MAX_SAVE_BYTES,
  likeness: (start) => (/"format"\s*:\s*"parlor-save"/.test(start) ? Infinity : 0),
  load(bytes, remark) {
    const save = readSave(bytes, remark);
    const refusal = REFUSALS.get(save.game);
    if (refusal) throw FileError.of(refusal, 1);
    return inRoom(save.game, findGame(GAMES, save).open(save));
  },
};

const ROOMS_TYPES = ROOMS.flatMap(({ current, fileTypes = [] }) =>
  fileTypes.map((type): FileType => ({
    ...type,
    load: (...file) => inRoom(current.id, type.load(...file)),
  })),
);

/** All that can be opened, in words. */
export const OPENS: string = listWords([SAVE, ...ROOMS_TYPES].map(({ name }) => name));

/** Opens any of Parlor's files, and goes to its room. */
export function openFile(file: File): Promise<void> {
  return loadFile(file, [SAVE, ...ROOMS_TYPES]);
}

function inRoom(id: string, notice: Notice): Notice {
  goTo(id);
  return notice;
}
