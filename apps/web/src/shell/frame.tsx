import type { JSX } from 'preact';
import { FileButton } from './controls/buttons.js';
import { download } from './files.js';
import { NoticeBoard } from './notice.js';
import type { Room } from './room.js';

interface Props {
  readonly room: Room;
  readonly openFile: (file: File) => Promise<void>;
}

/** A game's page, with its title and toolbar above, and its rules below. */
export function Frame({ room, openFile }: Props): JSX.Element {
  const { title, current, Page, Rules, hasDice, startAgain } = room;
  const undo = room.nextUndo?.() ?? (current.canUndo ? (): void => current.undo() : undefined);
  const save =
    room.nextSave?.() ?? ((): void => download(`${current.id}.jsonl`, current.game.toSave()));
  return (
    <div class="frame stack">
      <div class="row spread">
        <h1 tabIndex={-1}>{title}</h1>
        <div class="toolbar row">
          {/* Not `disabled`, which would drop the keyboard's focus at the last undo. */}
          <button aria-disabled={!undo} onClick={undo}>
            Undo
          </button>
          <button onClick={save}>Save</button>
          <FileButton onFile={openFile}>Open</FileButton>
          <button onClick={startAgain}>New game</button>
        </div>
      </div>
      <NoticeBoard />
      <Page />
      <details class="rules">
        <summary>Rules</summary>
        <div class="panel stack">
          <Rules />
        </div>
      </details>
      <div class="row spread small">
        <p class="muted">{hasDice && `Seed: ${current.game.seed}`}</p>
        {current.hasEarlierGame && (
          <button onClick={() => current.bringBack()}>Go to an earlier game</button>
        )}
      </div>
    </div>
  );
}
