import type { JumanjiView } from '@parlor/jumanji';
import type { JSX } from 'preact';
import { Pawn } from '../art/pawn.js';
import { Rhino } from '../art/rhino.js';

const RAYS = 16;

/** Covers the middle of the board once the game is over. */
export function Ending({ view }: { readonly view: JumanjiView }): JSX.Element | null {
  const { winner, players } = view;
  if (winner === undefined) return null;
  const player = winner === 'jungle' ? undefined : players[winner];
  return (
    <g class="ending">
      <circle r="190" fill="#07170eee" stroke="var(--brass)" stroke-width="5" />
      {Array.from({ length: RAYS }, (_, ray) => (
        <path
          key={ray}
          d="M0 0-16-186h32z"
          fill={player ? '#f0c26433' : '#2f7d4344'}
          transform={`rotate(${(ray * 360) / RAYS})`}
        />
      ))}
      <g transform="translate(0 -20) scale(3)">
        {player ? <Pawn color={player.color} seat={players.indexOf(player)} /> : <Rhino />}
      </g>
      <text y="100" font-size={player ? 62 : 40}>
        {player ? 'Jumanji!' : 'The jungle wins'}
      </text>
    </g>
  );
}
