import { FileError } from '@parlor/input';
import { showNotice } from '../notice.js';
import type { Room } from '../room.js';
import { goTo } from '../route.js';
import * as shelf from './shelf.js';

/** A kind of item: what it is called, who keeps it, and the address of its room. */
export interface Kind {
  readonly title: string;
  readonly keeper: shelf.Keeper;
  readonly room: string;
}

/** Every kind that the rooms put on the shelf, by its id. */
export function kindsIn(rooms: readonly Room[]): Map<string, Kind> {
  const kinds = rooms.flatMap(({ title, current, alsoKeeps }) =>
    [{ title, keeper: current }, alsoKeeps ?? []]
      .flat()
      .map((kind) => ({ ...kind, room: current.id })),
  );
  return new Map(kinds.map((kind) => [kind.keeper.id, kind]));
}

/** Goes to an item's room, with the item open. */
export function openItem({ id }: shelf.Item, { title, keeper, room }: Kind): void {
  try {
    keeper.reopen(id);
    goTo(room);
    showNotice({ lines: [`Opened from Your games: ${title}.`], isBrief: true });
  } catch (error) {
    if (!(error instanceof FileError)) throw error;
    showNotice(shelf.cannotOpen('That', error));
  }
}

/** Deletes an item, or takes that back. */
export function setDeleted({ id }: shelf.Item, kind: Kind | undefined, isDeleted: boolean): void {
  if (isDeleted) kind?.keeper.leave(id);
  shelf.relabel(id, { isDeleted });
}
