import type { JumanjiView, SeatView } from '@parlor/jumanji';
import type { JSX } from 'preact';
import { useEffect, useMemo, useState } from 'preact/hooks';
import { JUNGLE } from '../art/jungle.js';
import { PAINTS, Pawn } from '../art/pawn.js';
import { Rhino } from '../art/rhino.js';
import { TILES } from '../art/tile.js';
import { Ending } from './ending.js';
import { spacesAlong, type Point } from './trail.js';

const MILLISECONDS_A_SPACE = 130;
const LONGEST_WALK = 6;

interface SeatProps {
  readonly player: SeatView;
  readonly places: readonly Point[];
}

/** The jungle, with each player's path and pawn. */
export function Board({ view }: { readonly view: JumanjiView }): JSX.Element {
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
  const inWords = players.map(({ name, path }) => `${name} is on space ${path.position}.`);

  return (
    <svg
      class="board"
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
        <Pieces key={seat} {...props} seat={seat} isCurrent={seat === current} />
      ))}
      <Ending view={view} />
    </svg>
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
  player: { color, lives, path, isBlocked },
  places,
  seat,
  isCurrent,
}: SeatProps & { readonly seat: number; readonly isCurrent: boolean }): JSX.Element {
  const position = useWalk(path.position);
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

/** A position that follows `target` one space at a time, unless the player prefers less motion. */
function useWalk(target: number): number {
  const [position, setPosition] = useState(target);
  const jumps =
    Math.abs(target - position) > LONGEST_WALK ||
    matchMedia('(prefers-reduced-motion: reduce)').matches;

  useEffect(() => {
    if (position === target) return;
    if (jumps) return setPosition(target);
    const timer = setTimeout(
      () => setPosition(position + Math.sign(target - position)),
      MILLISECONDS_A_SPACE,
    );
    return (): void => clearTimeout(timer);
  }, [position, target, jumps]);
  return jumps ? target : position;
}
