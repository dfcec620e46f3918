import type { Player } from '@parlor/circle-game';
import type { LayoutChange } from './both-lists.js';

/** The players whom the last command moved to another slot. */
export function shifted({ before, now }: LayoutChange): Player[] {
  return playersIn(now).filter(
    (player) => before.cells.includes(player) && before.cells[now.cells.indexOf(player)] !== player,
  );
}

/** The players whose node the last command gave a link, new or changed. */
export function relinked({ before, now }: LayoutChange): Player[] {
  const [old, ring] = [playersIn(before), playersIn(now)];
  return ring.filter(
    (player) => !old.includes(player) || after(player, old) !== after(player, ring),
  );
}

export function playersIn({ cells }: LayoutChange['now']): Player[] {
  return cells.filter((cell) => cell !== undefined);
}

function after(player: Player, ring: readonly Player[]): Player | undefined {
  return ring[(ring.indexOf(player) + 1) % ring.length];
}
