import type { CircleView } from '@parlor/circle-game';
import type { JSX } from 'preact';
import { NameLabel } from './name-label.js';

const [TABLE, CHAIRS] = [112, 148];
const GRAIN = [100, 83, 62];

/** The table from above. Turns go clockwise, and the hand points at whoever is next. */
export function RoundTable({ view }: { readonly view: CircleView }): JSX.Element {
  const { names, longestSeated, capacity } = view;
  const angleOf = (turn: number): number => ((turn - longestSeated) * 360) / names.length;
  const isCrowded = names.length > 10;
  const [next] = names;
  return (
    <svg
      class="round-table"
      viewBox="-190 -180 380 360"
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
        <path d="M0-104 15-52h-30z" fill="var(--brass)" transform={`rotate(${angleOf(0)})`} />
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
        const angle = (angleOf(turn) * Math.PI) / 180;
        const [x, y] = [CHAIRS * Math.sin(angle), -CHAIRS * Math.cos(angle)];
        const width = isCrowded ? 44 : 76;
        return (
          <g
            key={turn}
            class={`chair ${turn === 0 ? 'next' : ''} ${isCrowded ? 'narrow' : ''}`}
            transform={`translate(${x} ${y})`}
          >
            <rect x={-width / 2} y="-15" width={width} height="30" rx="15" />
            <NameLabel name={name} room={isCrowded ? 5 : 8} />
          </g>
        );
      })}
    </svg>
  );
}
