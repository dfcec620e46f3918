import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { FileButton } from './controls/buttons.js';
import { areRulesOpen } from './controls/pace.js';
import { download } from './download.js';
import { NOT_KEPT } from './notice.js';
import type { Room } from './room.js';
import { unstored } from './shelf/storage.js';

/** A game's page, under its title and toolbar. */
export function Frame({ room }: { readonly room: Room }): JSX.Element {
  const { title, current, Page, Rules, hasDice, startAgain } = room;
  const rules = useRef<HTMLDialogElement>(null);
  const showsRules = areRulesOpen.value;
  useLayoutEffect(() => void (showsRules && rules.current?.showModal()), [showsRules]);
  useLayoutEffect(() => closeRules, []);
  const {
    undo = current.canUndo ? (): void => current.undo() : undefined,
    redo = current.canRedo ? (): void => current.redo() : undefined,
    save = (): void => download(current.toFile(current.game.toSave())),
  } = room.actions?.() ?? {};

  return (
    <div class="frame stack">
      <div class="row spread">
        <h1 tabIndex={-1}>{title}</h1>
        <div class="toolbar">
          {/* Not `disabled`, which would drop the keyboard's focus at the last undo. */}
          <button aria-disabled={!undo} onClick={undo}>
            Undo
          </button>
          <button aria-disabled={!redo} onClick={redo}>
            Redo
          </button>
          <button onClick={save}>Save</button>
          <FileButton>Open</FileButton>
          <button onClick={startAgain}>New game</button>
          <button onClick={() => (areRulesOpen.value = true)}>Rules</button>
        </div>
      </div>
      {unstored.value.size > 0 && <p class="refusal small">{NOT_KEPT}</p>}
      <Page />
      {hasDice && <p class="muted small">Seed: {current.game.seed}</p>}
      <dialog class="rules panel" ref={rules} aria-label="Rules" onClose={closeRules}>
        <form method="dialog" class="stack">
          <div class="row spread">
            <h2>Rules</h2>
            <button>Close</button>
          </div>
          <Rules />
        </form>
      </dialog>
    </div>
  );
}

function closeRules(): void {
  areRulesOpen.value = false;
}
