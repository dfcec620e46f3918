import type { Space } from '@parlor/jumanji';
import type { JSX } from 'preact';
import { Rhino } from './rhino.js';

/** Each kind has a shape and a sign of its own, as well as a colour. They are centred on 0, 0. */
export const TILES: Readonly<Record<Space, JSX.Element>> = {
  blank: <circle r="12.5" fill="#e4d3a8" stroke="#3b2a15" stroke-width="2" />,
  jungle: (
    <>
      <path d="M0-21 21 0 0 21-21 0z" fill="#8fe06a" stroke="#12300f" stroke-width="2" />
      <path d="M-8 8C-11-4-2-10 9-9 10 2 4 11-8 8z" fill="#12421a" />
      <path d="M-8 8 4-4" stroke="#8fe06a" stroke-width="1.5" />
    </>
  ),
  'wait for 5 or 8': (
    <>
      <rect
        x="-15"
        y="-15"
        width="30"
        height="30"
        rx="6"
        fill="#f6c24a"
        stroke="#3b2a15"
        stroke-width="2"
      />
      <text y="5.5" font-size="15" font-weight="800" text-anchor="middle" fill="#2a2014">
        5·8
      </text>
    </>
  ),
  rhino: (
    <>
      <circle r="17" fill="#3d4358" stroke="#c3c9d8" stroke-width="1.5" />
      <g transform="scale(0.46)">
        <Rhino />
      </g>
    </>
  ),
};
