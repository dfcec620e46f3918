import { COLORS, type SeatView } from '@parlor/jumanji';
import type { Signal } from '@preact/signals';
import * as v from 'valibot';
import type { Field } from '../shell/playback.js';
import { tabSignal } from '../shell/stored.js';
import { sitting } from './sitting.js';

/** Who takes a seat. With no name, the game gives one. */
export type Entrant = Pick<SeatView, 'name' | 'color' | 'isBot'>;

/** What the seating form holds. At first it is one person against a bot. */
export const entrants: Signal<readonly Entrant[]> = tabSignal<readonly Entrant[]>(
  'parlor.jumanji.entrants',
  v.array(v.object({ name: v.string(), color: v.picklist(COLORS), isBot: v.boolean() })),
  fillSeats([{ name: '', color: 'red', isBot: false }], 2),
);

// An undo or a new game comes back to the form, which then has whoever was playing.
sitting.scene.subscribe(({ view }) => {
  if (view.players.length > 0)
    entrants.value = view.players.map(({ name, color, isBot }) => ({ name, color, isBot }));
});

/** The first of those `seated`, with bots in any seats that they leave. */
export function fillSeats(seated: readonly Entrant[], count: number): Entrant[] {
  const free = COLORS.filter((color) => !seated.some((entrant) => entrant.color === color));
  return [...seated, ...free.map((color) => ({ name: '', color, isBot: true }))].slice(0, count);
}

/** What one would type at a terminal to seat them. */
export function fieldsFor(seated: readonly Entrant[]): Field[] {
  const seats = seated.flatMap(({ isBot, name, color }, seat) =>
    [isBot ? 'bot' : 'person', name, color].map((line) => ({ label: `Player ${seat + 1}`, line })),
  );
  return [{ label: 'Players', line: String(seated.length) }, ...seats];
}
