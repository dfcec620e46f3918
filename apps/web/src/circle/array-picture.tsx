import type { JSX } from 'preact';
import type { LayoutChange } from './both-lists.js';
import { playersIn, shifted } from './changes.js';
import { NameLabel } from './name-label.js';

const SLOT = { left: 15, width: 88, height: 18 } as const;

/** The array's slots, and its index. */
export function ArrayPicture({ change }: { readonly change: LayoutChange }): JSX.Element {
  const { cells, marker = 0 } = change.now;
  const moved = shifted(change);
  const inWords = playersIn(change.now).map(({ name }, slot) => `Slot ${slot}: ${name}.`);
  return (
    <figure class="stack">
      <figcaption>
        <h2>Array</h2>
        <p class="muted small">Shifted: {moved.length}</p>
      </figcaption>
      <svg
        viewBox={`0 -2 136 ${cells.length * SLOT.height + 4}`}
        role="img"
        aria-label={[`The index of the next player is ${marker}.`, ...inWords].join(' ')}
      >
        {cells.map((player, slot) => {
          const hasMoved = player && moved.includes(player);
          const rise = hasMoved ? change.before.cells.indexOf(player) - slot : 0;
          return (
            <g key={slot} transform={`translate(0 ${(slot + 0.5) * SLOT.height})`}>
              <text class="caption" x={SLOT.left / 2 - 1}>
                {slot}
              </text>
              <g class={player ? `cell ${hasMoved ? 'changed' : ''}` : 'free'}>
                <rect
                  x={SLOT.left}
                  y={1 - SLOT.height / 2}
                  width={SLOT.width}
                  height={SLOT.height - 2}
                  rx="3"
                />
                {hasMoved && <text x={SLOT.left + 5}>{rise > 0 ? '↑' : '↓'}</text>}
                {player && (
                  <NameLabel name={player.name} room={10} x={SLOT.left + SLOT.width / 2 + 4} />
                )}
              </g>
            </g>
          );
        })}
        <g class="marker" style={{ translate: `104px ${(marker + 0.5) * SLOT.height}px` }}>
          <path d="M0 0l6-8h26v16H6z" />
          <text x="18">{change.now.marks}</text>
        </g>
      </svg>
    </figure>
  );
}
