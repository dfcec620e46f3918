import { expect, test } from 'vitest';
import { spacesAlong } from './trail.js';

test('the spaces of all four trails are on the board, and a tile’s width apart', () => {
  const points = [0, 1, 2, 3].flatMap((corner) => spacesAlong(corner, 42));
  const gaps = points.flatMap(([x, y], at) =>
    points.slice(0, at).map(([otherX, otherY]) => Math.hypot(x - otherX, y - otherY)),
  );
  expect(Math.min(...gaps)).toBeGreaterThan(30);
  expect(Math.max(...points.flat().map(Math.abs))).toBeLessThan(330);
});
