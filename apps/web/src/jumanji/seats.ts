import { checkVisible, readAt } from '@parlor/input';
import { COLORS, MIN_SEATS, type SeatOptions } from '@parlor/jumanji';
import type { Signal } from '@preact/signals';
import * as v from 'valibot';
import { tabSignal } from '../shell/shelf/storage.js';
import { current } from './current.js';

/** What the seating form holds. At first it is one person against a bot. */
export const seats: Signal<readonly SeatOptions[]> = tabSignal<readonly SeatOptions[]>(
  'parlor.jumanji.entrants',
  v.array(v.object({ name: v.string(), color: v.picklist(COLORS), isBot: v.boolean() })),
  fillSeats([{ name: '', color: 'red', isBot: false }], MIN_SEATS),
);

// An undo or a new game comes back to the form, which then has whoever was playing.
current.scene.subscribe(({ view }) => {
  if (view.players.length > 0)
    seats.value = view.players.map(({ name, color, isBot }) => ({ name, color, isBot }));
});

/** The first of those `seated`, with bots in any seats that they leave. */
export function fillSeats(seated: readonly SeatOptions[], count: number): SeatOptions[] {
  const free = COLORS.filter((color) => !seated.some((seat) => seat.color === color));
  return [...seated, ...free.map((color) => ({ name: '', color, isBot: true }))].slice(0, count);
}

export function begin(): void {
  current.submit(() => {
    seats.value.forEach(({ name }, at) => readAt(`Player ${at + 1}`, () => checkVisible(name)));
    return { ...current.game.options, seats: seats.value };
  });
}
