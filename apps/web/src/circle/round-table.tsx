import type { CircleView } from '@parlor/circle-game';
import type { JSX } from 'preact';
import { NameLabel } from './name-label.js';

const [TABLE, CHAIRS] = [112, 146];
const CHAIR = { width: 94, height: 28 } as const;

/** So many chairs fit round the table at equal angles. */
const MOST_UNCROWDED = 8;
const GRAIN = [100, 83, 62];

interface Point {
  readonly x: number;
  readonly y: number;
}

/** The table from above. Turns go clockwise, and the hand points at whoever is next. */
export function RoundTable({ view }: { readonly view: CircleView }): JSX.Element {
  const { names, longestSeated, capacity } = view;
  const chairOf = (turn: number): Point =>
    chairAt((turn - longestSeated + names.length) % names.length, names.length);
  const hand = chairOf(0);
  const [next] = names;
  return (
    <svg
      class="round-table"
      viewBox="-196 -172 392 344"
      role="img"
      aria-label={`A round table with ${names.length} of ${capacity} seats taken`}
    >
      <circle r={TABLE + 4} cy="6" fill="#0006" />
      <circle r={TABLE} fill="#7c4f2c" stroke="#a9743f" stroke-width="7" />
      {GRAIN.map((radius) => (
        <circle
          key={radius}
          r={radius}
          class="grain"
          stroke-dasharray={`${radius * 1.7} 14 30 9`}
        />
      ))}
      {next !== undefined && (
        <path
          d="M0-104 15-52h-30z"
          fill="var(--brass)"
          transform={`rotate(${(Math.atan2(hand.x, -hand.y) * 180) / Math.PI})`}
        />
      )}
      <circle r="58" fill="var(--ground)" stroke="var(--brass)" stroke-width="2" />
      <g class="hub">
        <text y="-24" class="caption">
          {next === undefined ? '' : 'NEXT'}
        </text>
        <NameLabel name={next ?? 'Empty'} room={10} />
        <text y="25" class="caption">
          {names.length} of {capacity}
        </text>
      </g>
      {names.map((name, turn) => {
        const { x, y } = chairOf(turn);
        return (
          <g
            key={turn}
            class={`chair ${turn === 0 ? 'next' : ''}`}
            transform={`translate(${x} ${y})`}
          >
            <rect {...CHAIR} x={-CHAIR.width / 2} y={-CHAIR.height / 2} rx="14" />
            <NameLabel name={name} room={10} />
          </g>
        );
      })}
    </svg>
  );
}

/** Names are wide and flat, so a crowd sits in even rows, down the right side and up the left. */
function chairAt(place: number, count: number): Point {
  const angle = (2 * Math.PI * place) / count;
  if (count <= MOST_UNCROWDED) return { x: CHAIRS * Math.sin(angle), y: -CHAIRS * Math.cos(angle) };
  const onRight = Math.ceil(count / 2);
  const [side, row, rows] =
    place < onRight ? [1, place, onRight] : [-1, place - onRight, count - onRight];
  const y = side * CHAIRS * ((2 * row) / (rows - 1) - 1);
  return { x: side * Math.max(CHAIR.width / 2 + 3, Math.sqrt(CHAIRS ** 2 - y ** 2)), y };
}
