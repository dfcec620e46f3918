import type { JumanjiView, SeatView } from '@parlor/jumanji';
import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { JUNGLE } from '../art/jungle.js';
import { PAINTS, Pawn } from '../art/pawn.js';
import { Rhino } from '../art/rhino.js';
import { TILES } from '../art/tile.js';
import { Ending } from './ending.js';
import { spacesAlong, type Point } from './trail.js';
import { useWalk } from './use-walk.js';

interface SeatProps {
  readonly player: SeatView;
  readonly places: readonly Point[];
}

interface Props {
  readonly view: JumanjiView;
  /** The seat whose pawn must be seen, if only part of the board can be. Without one, it is the centre. */
  readonly followed?: number;
}

/** The jungle, with each player's path and pawn. */
export function Board({ view, followed = -1 }: Props): JSX.Element {
  const { players, current } = view;
  const spaceCount = players[0]?.path.spaces.length ?? 0;
  // Two players face each other across the board.
  const cornersApart = players.length === 2 ? 2 : 1;
  const trails = useMemo(
    () => [0, 1, 2, 3].map((corner) => spacesAlong(corner, spaceCount)),
    [spaceCount],
  );
  const seats = players.map((player, seat) => ({
    player,
    places: trails[seat * cornersApart] ?? [],
  }));
  const positions = useWalk(players.map(({ path }) => path.position));
  const [, y = 0] = seats[followed]?.places[positions[followed] ?? 0] ?? [];
  const inWords = players.map(({ name, path }) => `${name} is on space ${path.position}.`);

  return (
    <div class="board-window">
      <svg
        class="board"
        style={{ '--y': (y + 350) / 700 }}
        viewBox="-350 -350 700 700"
        role="img"
        aria-label={['Four paths wind through a jungle to its centre.', ...inWords].join(' ')}
      >
        {JUNGLE}
        {players.length > 0 && <circle class="shade" r="290" />}
        {seats.map((props, seat) => (
          <Path key={seat} {...props} />
        ))}
        {seats.map((props, seat) => (
          <Pieces
            key={seat}
            {...props}
            seat={seat}
            position={positions[seat] ?? 0}
            isCurrent={seat === current}
          />
        ))}
        <Ending view={view} />
      </svg>
    </div>
  );
}

/** The last space is the shrine, which has no tile. */
function Path({ player, places }: SeatProps): JSX.Element {
  return (
    <g>
      <polyline
        class="route"
        points={places.slice(0, -1).join(' ')}
        stroke={PAINTS[player.color]}
      />
      {player.path.spaces.slice(0, -1).map((space, at) => (
        <g key={at} transform={`translate(${places[at]?.join(' ')})`}>
          <title>{`Space ${at}: ${space}`}</title>
          {at === 0 && (
            <circle r="21" fill={PAINTS[player.color]} stroke="#1a1208" stroke-width="2" />
          )}
          {TILES[space]}
          {space === 'blank' && <text class="space-number">{at}</text>}
        </g>
      ))}
    </g>
  );
}

function Pieces({
  player: { color, lives, isBlocked },
  places,
  seat,
  position,
  isCurrent,
}: SeatProps & {
  readonly seat: number;
  readonly position: number;
  readonly isCurrent: boolean;
}): JSX.Element {
  const standingOn = (at: number): Record<string, string> => {
    const [x, y] = places[at] ?? [0, 0];
    // A pawn is taller than the margin above the top row.
    return { translate: `${x}px ${Math.max(y, -300)}px` };
  };
  return (
    <>
      {isBlocked && (
        <g class="piece rhino" style={standingOn(position + 1)}>
          <circle r="33" />
          <Rhino />
        </g>
      )}
      <g class="piece" style={standingOn(position)}>
        {isCurrent && <circle class="spotlight" r="31" cy="-7" />}
        <Pawn color={color} seat={seat} isOut={lives === 0} />
      </g>
    </>
  );
}
