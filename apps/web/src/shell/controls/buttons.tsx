import { createContext, type ComponentChildren, type JSX } from 'preact';
import { useContext, useRef } from 'preact/hooks';
import { useFocusIfLost } from '../focus.js';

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

/** For a button that can take another's place, where the rest of a double or triple click would hit it. */
export function unlessDoubleClick(act: () => void): (click: MouseEvent) => void {
  return ({ detail }) => {
    if (detail < 2) act();
  };
}

/** What every Open button and drop does with its file. */
export const OpenFile = createContext<(file: File) => Promise<void>>(() => Promise.resolve());

/** A button that asks for a file. Whatever it says, it takes any of Parlor's. */
export function FileButton({ children }: Pick<Props, 'children'>): JSX.Element {
  const onFile = useContext(OpenFile);
  const input = useRef<HTMLInputElement>(null);
  function take(chooser: HTMLInputElement): void {
    const file = chooser.files?.[0];
    // Emptied, so that the same file can be chosen again once it is mended.
    chooser.value = '';
    if (file) void onFile(file);
  }
  return (
    <>
      <button type="button" onClick={() => input.current?.click()}>
        {children}
      </button>
      <input type="file" hidden ref={input} onChange={({ currentTarget }) => take(currentTarget)} />
    </>
  );
}
