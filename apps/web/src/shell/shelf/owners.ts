import { FileError } from '@parlor/input';
import { download } from '../download.js';
import { showNotice } from '../notice.js';
import type { Room } from '../room.js';
import { goTo } from '../route.js';
import * as shelf from './shelf.js';

/** Where a kind of item belongs: what it is called, who keeps it, and the address of its room. */
export interface Owner {
  readonly title: string;
  readonly keeper: shelf.Keeper;
  readonly room: string;
}

/** The owner of each kind of item that the rooms put on the shelf. */
export function ownersIn(rooms: readonly Room[]): Map<string, Owner> {
  const owners = new Map<string, Owner>();
  for (const { title, current, alsoKeeps } of rooms) {
    owners.set(current.id, { title, keeper: current, room: current.id });
    if (alsoKeeps) owners.set(alsoKeeps.keeper.id, { ...alsoKeeps, room: current.id });
  }
  return owners;
}

/** Goes to an item's room, with the item open. */
export function openItem({ id }: shelf.Item, { title, keeper, room }: Owner): void {
  try {
    keeper.reopen(id);
    goTo(room);
    showNotice({ lines: [`Opened from Your games: ${title}.`], isBrief: true });
  } catch (error) {
    if (!(error instanceof FileError)) throw error;
    showNotice({ isError: true, lines: [`Error: That cannot be opened: ${error.message}`] });
  }
}

/** Deletes an item, or takes that back. */
export function setDeleted({ id }: shelf.Item, owner: Owner | undefined, isDeleted: boolean): void {
  if (isDeleted) owner?.keeper.leave(id);
  shelf.relabel(id, { isDeleted });
}

/** Whatever state an item is in, this gives a file. One that cannot be read comes as it is stored. */
export function downloadItem({ id }: shelf.Item, owner: Owner | undefined): void {
  let file: shelf.TextFile = { name: `${id}.txt`, text: shelf.textOf(id) ?? '' };
  try {
    file = owner?.keeper.toFile(file.text) ?? file;
  } catch (error) {
    if (!(error instanceof FileError)) throw error;
  }
  download(file);
  if (file.fault)
    showNotice({ lines: [`Warning: That file will not open until it is mended. ${file.fault}`] });
}
