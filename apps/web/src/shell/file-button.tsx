import type { ComponentChildren, JSX } from 'preact';
import { useRef } from 'preact/hooks';

interface Props {
  readonly onFile: (file: File) => Promise<void>;
  readonly children: ComponentChildren;
}

/** A button that asks for a file. */
export function FileButton({ onFile, children }: Props): JSX.Element {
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
