import type { Space } from '@parlor/jumanji';
import type { JSX } from 'preact';
import { TILES } from '../art/tile.js';

const MEANINGS: readonly (readonly [Space, string])[] = [
  ['blank', 'Draw a card'],
  ['jungle', 'Jungle: a card for all'],
  ['wait for 5 or 8', 'Wait for 5 or 8'],
  ['rhino', 'Send the rhino'],
];

export function Legend(): JSX.Element {
  return (
    <ul class="legend row muted small" aria-label="The spaces">
      {MEANINGS.map(([space, meaning]) => (
        <li key={space} class="row">
          <svg viewBox="-22 -22 44 44" aria-hidden="true">
            {TILES[space]}
          </svg>
          {meaning}
        </li>
      ))}
    </ul>
  );
}
