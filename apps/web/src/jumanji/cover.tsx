import type { JSX } from 'preact';
import { JUNGLE } from './art/jungle.js';
import { Pawn } from './art/pawn.js';
import { Rhino } from './art/rhino.js';

/** The last stretch before the shrine. */
export function Cover(): JSX.Element {
  return (
    <svg viewBox="-240 -160 480 320" width="100%">
      {JUNGLE}
      <g transform="translate(-140 -52) scale(1.3)">
        <Pawn color="red" seat={0} />
      </g>
      <g transform="translate(200 44) scale(1.3)">
        <Pawn color="blue" seat={1} />
      </g>
      <g transform="translate(128 36) scale(-1.3 1.3)">
        <Rhino />
      </g>
    </svg>
  );
}
