import './frame.css';
import type { ComponentChildren, JSX } from 'preact';
import { FileButton } from './controls/buttons.js';
import { download } from './files.js';
import type { CurrentGame } from './game/current-game.js';
import { NoticeBoard } from './notice.js';
import type { PageProps } from './room.js';

interface Props<Options, Event, View> extends PageProps {
  readonly title: string;
  readonly current: CurrentGame<Options, Event, View>;
  readonly rules: ComponentChildren;
  readonly hasDice?: boolean;
  readonly onNew: () => void;
  /** These two take the place of the game's own, for a page that keeps more than its game. */
  readonly onUndo?: () => void;
  readonly onSave?: () => void;
  readonly children: ComponentChildren;
}

/** What surrounds every game: its title and toolbar above, and its rules below. */
export function Frame<Options, Event, View>({
  title,
  current,
  rules,
  hasDice,
  openFile,
  onNew,
  onUndo = current.canUndo ? (): void => current.undo() : undefined,
  onSave = (): void => download(`${current.playable.id}.jsonl`, current.game.toSave()),
  children,
}: Props<Options, Event, View>): JSX.Element {
  return (
    <div class="frame stack">
      <div class="row spread">
        <h1 tabIndex={-1}>{title}</h1>
        <div class="toolbar row">
          {/* Not `disabled`, which would drop the keyboard's focus at the last undo. */}
          <button aria-disabled={!onUndo} onClick={onUndo}>
            Undo
          </button>
          <button onClick={onSave}>Save</button>
          <FileButton onFile={openFile}>Open</FileButton>
          <button onClick={onNew}>New game</button>
        </div>
      </div>
      <NoticeBoard />
      {children}
      <details class="rules">
        <summary>Rules</summary>
        <div class="panel stack">{rules}</div>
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
