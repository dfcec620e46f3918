import { CircleList as ArrayList } from '@parlor/circle-array';
import { defineCircleGame, type CircleEvent, type CircleView } from '@parlor/circle-game';
import { CircleList as LinkedList } from '@parlor/circle-linked';
import { seededStreams } from '@parlor/dice';
import type { Console } from '../../console/console.js';
import { play } from '../../console/play.js';
import type { SaveFlags } from '../../console/saving/autosave.js';
import type { Playable } from '../../console/saving/current-game.js';
import { unrecorded } from '../../console/slash-commands.js';

const LISTS = {
  array: { List: ArrayList, title: 'an array' },
  linked: { List: LinkedList, title: 'a circular linked list' },
} as const;

export type ListKind = keyof typeof LISTS;

type PlayableCircle = Playable<object, CircleEvent, CircleView>;

// The circle game never rolls, so any seed will do.
const SEED = 0;

/** The circle game on one list. Only someone who types at it is shown the table. */
export async function playableCircle(
  kind: ListKind,
  isInteractive: boolean,
): Promise<PlayableCircle> {
  const plain: PlayableCircle = {
    ...defineCircleGame((capacity) => new LISTS[kind].List(capacity)),
    echo: 'replies-only',
  };
  if (!isInteractive) return plain;
  const { drawCircle, drawTable } = await import('./draw.js');
  return { ...plain, draw: drawCircle, drawView: drawTable };
}

/** Plays the circle game on either list. A script or a pipe gets only the replies. */
export async function playCircle(
  kind: ListKind,
  flags: SaveFlags,
  console: Console,
): Promise<void> {
  const { isInteractive } = console.input;
  const circle = await playableCircle(kind, isInteractive);
  if (isInteractive)
    await console.output.print(`Circle, on ${LISTS[kind].title}.\n${circle.rules}\n`);

  if (isInteractive || flags.save !== undefined) {
    const { playNew } = await import('../../console/saving/current-game.js');
    return playNew(circle, {}, { ...flags, seed: SEED }, console);
  }

  const reason =
    'A script keeps no record of its commands, so that it can be of any length. Run it with --save FILE to have /undo and /save.';
  await play(circle.create({}, seededStreams(SEED)), circle, console, unrecorded(reason));
}
