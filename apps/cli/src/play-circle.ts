import { CircleList as ArrayList } from '@parlor/circle-array';
import { defineCircleGame } from '@parlor/circle-game';
import { CircleList as LinkedList } from '@parlor/circle-linked';
import type { Console } from './console/console.js';
import { play } from './console/play.js';
import { diceFor } from './console/seed.js';

const LISTS = {
  array: { List: ArrayList, title: 'an array' },
  linked: { List: LinkedList, title: 'a circular linked list' },
} as const;

export type ListKind = keyof typeof LISTS;

/** Plays the circle game on either list. */
export async function playCircle(kind: ListKind, console: Console): Promise<void> {
  const { List, title } = LISTS[kind];
  const { create, describe } = defineCircleGame(List);
  if (console.input.isInteractive) {
    await console.output.print(`Circle, on ${title}. The commands:\n${describe({ kind: 'help' })}`);
  }
  // The circle game never rolls, so any seed will do.
  await play(create({}, diceFor(0)), describe, console, 'replies-only');
}
