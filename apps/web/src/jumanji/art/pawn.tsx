import type { Color } from '@parlor/jumanji';
import type { JSX } from 'preact';

export const PAINTS: Readonly<Record<Color, string>> = {
  red: '#ff6f61',
  green: '#63dd8e',
  blue: '#72b4ff',
  orange: '#ffa63d',
};

interface Props {
  readonly color: Color;
  readonly seat: number;
  readonly isOut?: boolean;
}

/** An explorer in a sun hat, standing on 0, 0. The seat's number tells pawns apart without colour. */
export function Pawn({ color, seat, isOut }: Props): JSX.Element {
  return (
    <g stroke="#1a1208" stroke-width="2.5" stroke-linejoin="round">
      <ellipse cy="13" rx="21" ry="7" fill="#0008" stroke="none" />
      <path
        d="M-18 13q0-25 10-31h16q10 6 10 31-18 7-36 0z"
        fill={isOut ? '#a9a9a9' : PAINTS[color]}
      />
      <circle cy="-23" r="10" fill={isOut ? '#a9a9a9' : PAINTS[color]} />
      <path d="M-17-25l6-4q1-12 11-12t11 12l6 4z" fill="#fbf1d7" />
      <text
        y="10"
        font-size="22"
        font-weight="800"
        text-anchor="middle"
        fill="#1a1208"
        stroke="none"
      >
        {isOut ? '×' : seat + 1}
      </text>
    </g>
  );
}

/** A pawn by itself, beside a name. */
export function PawnBadge(props: Props): JSX.Element {
  return (
    <svg class="pawn-badge" viewBox="-23 -44 46 66" aria-hidden="true">
      <Pawn {...props} />
    </svg>
  );
}
