import type { JSX } from 'preact';
import { unlessDoubleClick } from '../shell/controls/buttons.js';

interface Props {
  readonly names: readonly string[];
  readonly onRemove: (name: string) => void;
}

/** Who plays when. REMOVE goes by name, so of two namesakes only the sooner can be chosen. */
export function TurnOrder({ names, onRemove }: Props): JSX.Element {
  if (names.length === 0) return <p class="muted">Nobody is seated. Add a player or two.</p>;
  return (
    <ol class="turn-order row" aria-label="Turn order">
      {names.map((name, turn) => (
        <li key={turn}>
          <span class="muted small">{turn + 1}</span>
          <bdi>{name}</bdi>
          {names.indexOf(name) === turn && (
            <button
              class="bare"
              aria-label={`Remove ${name}`}
              onClick={unlessDoubleClick(() => onRemove(name))}
            >
              ✕
            </button>
          )}
        </li>
      ))}
    </ol>
  );
}
