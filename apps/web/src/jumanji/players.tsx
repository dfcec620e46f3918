import {
  STARTING_LIVES,
  type JumanjiEvent,
  type JumanjiView,
  type SeatView,
} from '@parlor/jumanji';
import type { JSX } from 'preact';
import { PawnBadge } from './art/pawn.js';

interface Props {
  readonly view: JumanjiView;
  readonly turn: readonly JumanjiEvent[];
}

/** Everyone's lives and place, and how this turn's danger has ended for them. */
export function Players({ view, turn }: Props): JSX.Element {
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
            <Status
              player={player}
              hasWon={seat === view.winner}
              outcome={outcomeFor(seat, turn)}
            />
          </div>
        </li>
      ))}
    </ol>
  );
}

type Outcome = 'saved' | 'hurt' | undefined;

function outcomeFor(seat: number, turn: readonly JumanjiEvent[]): Outcome {
  const outcomes = turn.filter((event) => event.kind === 'saved' || event.kind === 'hurt');
  return outcomes.find(({ who }) => who.seat === seat)?.kind;
}

function Status({
  player,
  hasWon,
  outcome,
}: {
  readonly player: SeatView;
  readonly hasWon: boolean;
  readonly outcome: Outcome;
}): JSX.Element {
  const { color, isBot, isBlocked, lives, path } = player;
  const place = hasWon ? 'the winner' : lives === 0 ? 'out' : `space\u00a0${path.position}`;
  return (
    <p class="muted small">
      <span class="long-form">{`${color}${isBot ? ' bot' : ''}, `}</span>
      {place}
      <b class={`outcome ${outcome ?? ''}`}>
        {outcome ? { saved: ' saved', hurt: ' lost a life' }[outcome] : isBlocked && ' blocked'}
      </b>
    </p>
  );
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
