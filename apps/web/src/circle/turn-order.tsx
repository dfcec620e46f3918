import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { unlessDoubleClick } from '../shell/controls/buttons.js';

interface Props {
  readonly names: readonly string[];
  /** Changes whenever the next player should come into view. */
  readonly showNextAt: number | undefined;
  readonly onRemove: (name: string) => void;
}

/** Who plays when. REMOVE goes by name, so of two namesakes only the sooner can be chosen. */
export function TurnOrder({ names, showNextAt, onRemove }: Props): JSX.Element {
  const list = useRef<HTMLOListElement>(null);
  useLayoutEffect(() => {
    if (showNextAt !== undefined) list.current?.scrollTo(0, 0);
  }, [showNextAt]);
  function remove(name: string, turn: number): void {
    // Otherwise the name box would take the focus, and a phone's keyboard would hide the pictures.
    if (names.indexOf(names[turn + 1] ?? '') <= turn) list.current?.focus({ preventScroll: true });
    onRemove(name);
  }
  return (
    <ol class="turn-order" aria-label="Turn order" ref={list} tabIndex={-1}>
      {names.length === 0 && <li class="nobody muted">Nobody is seated. Add a player or two.</li>}
      {names.map((name, turn) => (
        <li key={turn}>
          <span class="muted small">{turn + 1}</span>
          <bdi class="clipped" title={name}>
            {name}
          </bdi>
          {names.indexOf(name) === turn && (
            <button
              class="bare"
              aria-label={`Remove ${name}`}
              onClick={unlessDoubleClick(() => remove(name, turn))}
            >
              ✕
            </button>
          )}
        </li>
      ))}
    </ol>
  );
}
