/** A place on the board, whose centre is 0, 0 and whose edges are at ±350. */
export type Point = readonly [x: number, y: number];

/** The bends of the trail from the top left corner. The other three are this one, turned. */
// prettier-ignore
const BENDS: readonly Point[] = [
  [-314, -314], [-250, -322], [-180, -306], [-105, -320], [-44, -302], [-48, -256],
  [-115, -244], [-185, -246], [-255, -258], [-312, -236], [-304, -190],
  [-238, -192], [-170, -178], [-100, -188], [-44, -172], [-54, -124],
  [-120, -120], [-185, -114], [-252, -128], [-310, -108], [-304, -56],
  [-238, -54], [-172, -42], [-112, -50], [-52, -24],
];

const SAMPLES_PER_BEND = 24;

/** A smooth line through the bends, as many close points. */
const LINE: readonly Point[] = BENDS.slice(1).flatMap((_, bend) =>
  Array.from({ length: SAMPLES_PER_BEND }, (_, sample) => between(bend, sample / SAMPLES_PER_BEND)),
);

/** The first trail, as SVG path data. */
export const TRAIL: string = `M${LINE.map(([x, y]) => `${x.toFixed(1)} ${y.toFixed(1)}`).join('L')}`;

/** `count` evenly spaced points, from one end of a corner's trail to the other. */
export function spacesAlong(corner: number, count: number): Point[] {
  let length = 0;
  const distances = LINE.map(([x, y], at) => {
    const [lastX, lastY] = LINE[at - 1] ?? [x, y];
    return (length += Math.hypot(x - lastX, y - lastY));
  });
  return Array.from({ length: count }, (_, space) => {
    const at = distances.findLastIndex((distance) => distance <= length * (space / (count - 1)));
    return turned(LINE[at] as Point, corner);
  });
}

function turned([x, y]: Point, quarters: number): Point {
  return quarters === 0 ? [x, y] : turned([-y, x], quarters - 1);
}

/** The Catmull-Rom curve, a fraction `t` of the way from one bend to the next. */
function between(bend: number, t: number): Point {
  const along = (axis: 0 | 1): number => {
    const at = (step: number): number =>
      (BENDS[Math.min(Math.max(bend + step, 0), BENDS.length - 1)] as Point)[axis];
    const [a, b, c, d] = [at(-1), at(0), at(1), at(2)];
    return b + (t * (c - a + t * (2 * a - 5 * b + 4 * c - d + t * (3 * (b - c) + d - a)))) / 2;
  };
  return [along(0), along(1)];
}
