import type { ComponentChildren, JSX } from 'preact';
import { unlessDoubleClick } from './double-click.js';
import { useFocusIfLost } from './focus.js';

interface Props {
  readonly onClick: () => void;
  readonly children: ComponentChildren;
}

/** What the player most likely does next. */
export function MainButton({ onClick, children }: Props): JSX.Element {
  return (
    <button class="primary" ref={useFocusIfLost()} onClick={unlessDoubleClick(onClick)}>
      {children}
    </button>
  );
}
