import { CircleList as ArrayList } from '@parlor/circle-array';
import { defineCircleGame, type CircleEvent, type CircleView } from '@parlor/circle-game';
import { CircleList as LinkedList } from '@parlor/circle-linked';
import type { Console } from './console/console.js';
import { play, type Presentation } from './console/play.js';
import { diceFor } from './console/seed.js';

const LISTS = {
  array: { List: ArrayList, title: 'an array' },
  linked: { List: LinkedList, title: 'a circular linked list' },
} as const;

export type ListKind = keyof typeof LISTS;

/** Plays the circle game on either list. A script or a pipe gets only the replies. */
export async function playCircle(kind: ListKind, console: Console): Promise<void> {
  const { List, title } = LISTS[kind];
  const definition = defineCircleGame(List);
  let presentation: Presentation<CircleEvent, CircleView> = { ...definition, echo: 'replies-only' };

  if (console.input.isInteractive) {
    const { drawCircle } = await import('./draw-circle.js');
    presentation = { ...presentation, draw: drawCircle(definition.describe) };
    await console.output.print(`Circle, on ${title}.\n${definition.rules}\n`);
  }
  // The circle game never rolls, so any seed will do.
  await play(definition.create({}, diceFor(0)), presentation, console);
}
