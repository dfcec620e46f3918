// Lineups and rules pass from the draft to the game when the fights begin, and back when the player returns.
import { checkVisible, Refusal } from '@parlor/input';
import { nameFighters, type HouseRules, type TournamentView } from '@parlor/tournament';
import { announce } from '../shell/announcer.js';
import { showNotice } from '../shell/notice.js';
import type { Actions } from '../shell/room.js';
import { current, currentScreen, rulesOfGame } from './current.js';
import { draft } from './draft.js';
import { saveLineups } from './files.js';
import { namesWaiting } from './house-rules/edits.js';
import { withoutDefaultNames } from './names.js';
import { writeSetup } from './setup.js';

export function fight(): void {
  current.submit(() => {
    const refused = namesWaiting('and');
    if (refused) throw new Refusal(`Mend your ${refused} first, under House rules.`);
    return {
      ...current.game.options,
      lineup: nameFighters(draft.entries.value, checkVisible),
      rules: draft.rules.value.toJSON(),
    };
  });
}

/** The same lineups and rules, with new dice. The draft is left alone, as it may be another by now. */
export function rematch(): void {
  const { entered } = current.scene.value.view;
  const { rules } = current.game.options;
  const notice = current.begin({});
  current.submit(() => ({ lineup: entered, rules }));
  showNotice(notice);
}

/** Goes back to the builder, with the lineups that last fought. */
export function backToBuilder(): void {
  takeLineupsBack(current.scene.value.view.entered, rulesOfGame());
  current.begin({});
  showNotice({ lines: ['That game is in Your games.'], isBrief: true });
}

/** New game. In the builder, that means new lineups. */
export function startAgain(): void {
  if (currentScreen() !== 'builder') return backToBuilder();
  const kept = draft.bookmark.isBlank ? '' : ' The last ones are in Your games.';
  draft.begin();
  current.begin({});
  showNotice({ lines: [`These are new lineups.${kept}`], isBrief: true });
}

/** The toolbar's actions that are not just the game's. In the builder, edits are undone first. */
export function toolbarActions(): Actions {
  if (currentScreen() !== 'builder') return current.canUndo ? { undo: undoMove } : {};
  return {
    save: saveLineups,
    ...(draft.canUndo && { undo: undoEdit }),
    ...(draft.canRedo && { redo: redoEdit }),
  };
}

function undoEdit(): void {
  draft.undo();
  announce(['Undone.']);
}

function redoEdit(): void {
  draft.redo();
  announce(['Redone.']);
}

function undoMove(): void {
  const { entered } = current.scene.value.view;
  current.undo();
  if (currentScreen() === 'builder') takeLineupsBack(entered, rulesOfGame());
}

/** Makes the game's lineups and rules the draft, unless they are that already. */
function takeLineupsBack(entered: TournamentView['entered'], rules: HouseRules): void {
  if (!entered) return;
  const fought = { entries: withoutDefaultNames(entered), rules };
  const drafted = { entries: withoutDefaultNames(draft.entries.value), rules: draft.rules.value };
  if (writeSetup(fought) !== writeSetup(drafted)) draft.open(fought);
}
