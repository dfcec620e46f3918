import fc from 'fast-check';
import { FIGHTER_TYPES } from '../src/index.js';

const between = (min, max) => fc.integer({ min, max });
const dice = (count, sides) => fc.tuple(count, sides).map((pool) => pool.join('d'));
const someOf = (shape) => fc.record(shape, { requiredKeys: [], noNullPrototype: true });

// Attacks are strong enough for most fights to be short.
const stats = {
  attack: dice(between(2, 3), between(6, 8)),
  defense: dice(between(1, 3), between(1, 4)),
  armor: between(0, 2),
  strength: between(1, 14),
};

const limits = { at_least: between(0, 3), capped: fc.boolean() };
const recovery = fc.oneof(
  fc.record({ points: fc.oneof(between(0, 6), dice(between(1, 2), between(1, 6))), ...limits }),
  ...['missing', 'damage', 'current', 'maximum'].map((of) =>
    fc.record({
      percent: fc.oneof(between(0, 120), fc.constantFrom('1d10*10', '2d4*15')),
      of: fc.constant(of),
      round: fc.constantFrom('up', 'down'),
      ...limits,
    }),
  ),
);

/** House rules, in which any of the five may be changed, and `Shade` and `Goblin` are new. */
export const anySettings = fc.record({
  first: fc.constantFrom('coin', 'A', 'B', 'coin-once', 'alternate'),
  score: fc.record({ win: between(1, 5), loss: between(-2, 0) }),
  recovery,
  fighters: fc.record({
    ...Object.fromEntries(FIGHTER_TYPES.map((type) => [type, someOf(stats)])),
    Shade: fc.record({ like: fc.constantFrom(...FIGHTER_TYPES), strength: stats.strength }),
    Goblin: fc.record(stats),
  }),
});
