import { announce } from '../shell/announcer.js';
import { draft } from './draft.js';
import { backToBuilder, takeLineupsBack } from './hand-over.js';
import { currentScreen } from './screen.js';
import { sitting } from './sitting.js';

/** What Undo would do now, if anything. In the builder, edits come before the game's own undo. */
export function nextUndo(): (() => void) | undefined {
  if (currentScreen() === 'builder' && draft.canUndo) return undoEdit;
  if (sitting.game.options.lineup) return undoLineupGame;
  return sitting.canUndo ? undoMove : undefined;
}

function undoEdit(): void {
  draft.undo();
  announce(['Undone.']);
}

/** A game from `--lineup` has no answers. Before it come its lineups, with the same dice. */
function undoLineupGame(): void {
  backToBuilder(sitting.game.seed);
}

function undoMove(): void {
  takeLineupsBack();
  sitting.undo();
}
