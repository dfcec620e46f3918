import type { JSX } from 'preact';
import type { LayoutChange } from './both-lists.js';
import { playersIn, relinked } from './changes.js';
import { NameLabel } from './name-label.js';

const [WIDTH, HEIGHT] = [222, 364];
const NODE = { width: 84, height: 18, offset: 68 } as const;

interface Point {
  readonly x: number;
  readonly y: number;
}

interface Props {
  readonly change: LayoutChange;
  /** The turn of the node to draw first, so that the pointer goes round and the nodes stay. */
  readonly firstTurn: number;
}

/** The ring's nodes and links, and its pointer. */
export function RingPicture({ change, firstTurn }: Props): JSX.Element {
  const players = playersIn(change.now);
  const changed = relinked(change);
  // The layout starts at the last to have played, which is one before the first turn.
  const placeOf = (cell: number): Point =>
    onTrack((cell - 1 - firstTurn + 2 * players.length) % players.length, players.length);
  const { marker } = change.now;
  const pointed = marker === undefined ? undefined : placeOf(marker);
  const names = players.map(({ name }) => name);
  const inWords = pointed
    ? `The pointer is on the last to have played. Links lead from ${[...names, names[0]].join(' to ')}.`
    : 'There are no nodes.';

  return (
    <figure class="stack">
      <figcaption>
        <h2>Linked ring</h2>
        <p class="muted small">Links set: {changed.length}</p>
      </figcaption>
      <svg viewBox={`${-WIDTH / 2} 0 ${WIDTH} ${HEIGHT}`} role="img" aria-label={inWords}>
        <marker
          id="arrow"
          viewBox="0 -4 8 8"
          refX="6"
          orient="auto"
          markerUnits="userSpaceOnUse"
          markerWidth="9"
          markerHeight="9"
        >
          <path d="M0-4l8 4-8 4z" fill="var(--text)" />
        </marker>
        {players.map((player, cell) => {
          const { x, y } = placeOf(cell);
          return (
            <g key={cell}>
              <path
                class={`link ${changed.includes(player) ? 'changed' : ''}`}
                d={link(placeOf(cell), placeOf(cell + 1), players.length)}
                marker-end="url(#arrow)"
              />
              <g class="cell" transform={`translate(${x} ${y})`}>
                <rect
                  x={-NODE.width / 2}
                  y={-NODE.height / 2}
                  width={NODE.width}
                  height={NODE.height}
                  rx="9"
                />
                <NameLabel name={player.name} room={10} />
              </g>
            </g>
          );
        })}
        <g class="marker" style={{ translate: `0 ${pointed?.y ?? 50}px` }}>
          <path
            d="M-20-14h39l6 14-6 14h-39z"
            transform={pointed && pointed.x < 0 ? 'scale(-1 1)' : undefined}
          />
          {change.now.marks.split(' ').map((word, line) => (
            <text key={word} y={12 * line - 6}>
              {word}
            </text>
          ))}
        </g>
        {!pointed && (
          <text class="caption" x={NODE.offset - 6} y="50">
            nothing
          </text>
        )}
      </svg>
    </figure>
  );
}

/** Places go down the right side of a track, and up the left. */
function onTrack(place: number, count: number): Point {
  const rows = Math.ceil(count / 2);
  const isRight = place < rows;
  const [row, inColumn] = isRight ? [place, rows] : [count - 1 - place, count - rows];
  const pitch = Math.min(70, (HEIGHT - 76) / Math.max(1, rows - 1));
  const y = 38 + (row + (rows - inColumn) / 2) * pitch;
  return { x: isRight ? NODE.offset : -NODE.offset, y };
}

function link(from: Point, to: Point, count: number): string {
  // Links leave downwards on the right, and upwards on the left.
  const edge = ({ x }: Point): number => Math.sign(x) * (NODE.height / 2 + 1);
  const [start, end] = [from.y + edge(from), to.y - edge(to)];
  if (count === 1) return `M${from.x} ${start}c0 34-160 34-160-10s160-44 160-10`;
  if (from.x === to.x) return `M${from.x} ${start}V${end}`;
  const turn = from.x > 0 ? Math.max(start, end) + 32 : Math.min(start, end) - 32;
  return `M${from.x} ${start}C${from.x} ${turn} ${to.x} ${turn} ${to.x} ${end}`;
}
