import {
  STARTING_LIVES,
  type Color,
  type JumanjiView,
  type SeatView,
  type Space,
} from '@parlor/jumanji';
import { isNarrow, screenWidth } from '../../console/screen.js';
import { cell } from '../../console/terminal/cell.js';
import { style } from '../../console/terminal/style.js';

const NAME_WIDTH = 12;
const COLOR_WIDTH = 6;

const PAINTS: Readonly<Record<Color, (text: string) => string>> = {
  red: style.redBright,
  green: style.greenBright,
  blue: style.blueBright,
  orange: style.ansi256(208),
};

const SPACES: Readonly<Record<Space, string>> = {
  blank: style.dim('·'),
  'wait for 5 or 8': style.yellow('w'),
  jungle: style.green('J'),
  rhino: style.magenta('R'),
};

const PAWN = '@';
const FALLEN_PAWN = 'x';
const CENTRE = style.yellowBright('★');
const LIFE = '♥';

const RULER = `${[0, 10, 20, 30].map((mark) => String(mark).padEnd(10)).join('')}40`;
const LEGEND = [
  `${PAWN} pawn`,
  `${FALLEN_PAWN} out`,
  `${LIFE} life`,
  ...Object.entries(SPACES).map(([space, symbol]) => `${symbol} ${space}`),
  `${CENTRE} centre`,
];

/** Every path on a line of its own, in 80 columns. */
export function drawBoard({ players, current }: JumanjiView): string {
  if (isNarrow()) return drawNarrowBoard(players, current);
  const rows = players.map((player, seat) => drawRow(player, seat === current));
  const pathColumn = 2 + NAME_WIDTH + 1 + COLOR_WIDTH + 1 + STARTING_LIVES + 1;
  return [
    style.dim('─'.repeat(pathColumn - 1) + ` ${RULER}`),
    ...rows,
    `  ${LEGEND.join('  ')}`,
  ].join('\n');
}

/** Each path under its player, and in two halves if it must be. */
function drawNarrowBoard(players: readonly SeatView[], current: number | undefined): string {
  const rows = players.flatMap((player, seat) => {
    const { name, color, lives, path } = player;
    const who = [seat === current ? '▶' : ' ', PAINTS[color](cell(name, NAME_WIDTH).trimEnd())];
    const heading = [...who, style.red(LIFE.repeat(lives)), `on ${path.position}`, status(player)];
    const symbols = symbolsOf(player);
    const half = symbols.length + 2 <= screenWidth() ? symbols.length : symbols.length / 2;
    const parts = [symbols.slice(0, half), symbols.slice(half)].filter(({ length }) => length > 0);
    return [heading.join(' ').trimEnd(), ...parts.map((part) => `  ${part.join('')}`)];
  });
  // No-break spaces keep each symbol with its meaning.
  const legend = LEGEND.map((entry) => entry.replaceAll(' ', '\u00a0')).join('  ');
  return [...rows, `  ${legend}`].join('\n');
}

function drawRow(player: SeatView, isCurrent: boolean): string {
  const { name, color, lives, path } = player;
  return [
    isCurrent ? '▶' : ' ',
    PAINTS[color](`${cell(name, NAME_WIDTH)} ${cell(color, COLOR_WIDTH)}`),
    style.red(LIFE.repeat(lives).padEnd(STARTING_LIVES)),
    symbolsOf(player).join(''),
    String(path.position).padStart(2),
    status(player),
  ]
    .join(' ')
    .trimEnd();
}

function symbolsOf({ color, lives, path }: SeatView): string[] {
  const symbols = [...path.spaces.slice(0, -1).map((space) => SPACES[space]), CENTRE];
  const pawn = style.inverse(PAINTS[color](lives > 0 ? PAWN : FALLEN_PAWN));
  return symbols.with(path.position, pawn);
}

function status({ lives, isBlocked }: SeatView): string {
  if (lives === 0) return 'out';
  return isBlocked ? style.bold.magenta('RHINO!') : '';
}
