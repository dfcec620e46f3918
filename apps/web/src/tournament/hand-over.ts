// Lineups pass from the draft to the game when the fights begin, and back when the player returns.
import { checkVisible, refusalOf } from '@parlor/input';
import { nameFighters } from '@parlor/tournament';
import { announce } from '../shell/announcer.js';
import type { Notice } from '../shell/notice.js';
import { current, currentScreen } from './current.js';
import { draft } from './draft.js';

export function fight(): void {
  const hasBegun = current.submit(() => {
    return { lineup: nameFighters(draft.entries.value, checkVisible) };
  });
  if (hasBegun) draft.settle();
}

/** Goes back to the builder, with the lineups that last fought. */
export function backToBuilder(): Notice {
  takeLineupsBack();
  return current.begin({});
}

/** What Undo would do now, if anything. In the builder, edits come before the game's own undo. */
export function nextUndo(): (() => void) | undefined {
  if (currentScreen() === 'builder' && draft.canUndo) return undoEdit;
  return current.canUndo ? undoMove : undefined;
}

function undoEdit(): void {
  draft.undo();
  announce(['Undone.']);
}

function undoMove(): void {
  takeLineupsBack();
  current.undo();
}

/** Makes the game's lineups the draft, as a game from a save has never been through the builder. */
function takeLineupsBack(): void {
  const { entered } = current.scene.value.view;
  // The draft that began the game is better kept: its empty names stay empty.
  let drafted: unknown;
  refusalOf(() => (drafted = nameFighters(draft.entries.value)));
  if (entered && JSON.stringify(entered) !== JSON.stringify(drafted)) draft.change(entered);
}
