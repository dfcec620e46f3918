import { STARTING_LIVES, type JumanjiView, type SeatView } from '@parlor/jumanji';
import type { JSX } from 'preact';
import { PawnBadge } from './art/pawn.js';

/** Everyone's lives and place. */
export function Players({ view }: { readonly view: JumanjiView }): JSX.Element {
  return (
    <ol class="players" aria-label="Players">
      {view.players.map((player, seat) => (
        <li key={seat} class="panel" aria-current={seat === view.current}>
          <PawnBadge color={player.color} seat={seat} isOut={player.lives === 0} />
          <div>
            <p class="clipped" title={player.name}>
              <b>{player.name}</b>
            </p>
            <Lives count={player.lives} />
            <p class="muted small">{status(player, seat === view.winner)}</p>
          </div>
        </li>
      ))}
    </ol>
  );
}

function status({ color, isBot, isBlocked, lives, path }: SeatView, hasWon: boolean): string {
  const place = hasWon ? 'the winner' : lives === 0 ? 'out' : `space\u00a0${path.position}`;
  return `${color}${isBot ? ' bot' : ''}, ${place}${isBlocked ? ', blocked by the rhino' : ''}`;
}

function Lives({ count }: { readonly count: number }): JSX.Element {
  return (
    <svg
      class="lives"
      viewBox={`0 0 ${STARTING_LIVES * 20} 18`}
      role="img"
      aria-label={`${count} of ${STARTING_LIVES} lives`}
    >
      {Array.from({ length: STARTING_LIVES }, (_, life) => (
        <path
          key={life}
          class={life < count ? 'kept' : 'lost'}
          d={`M${9 + life * 20} 16c-14-9-5-19 0-11 5-8 14 2 0 11z`}
        />
      ))}
    </svg>
  );
}
