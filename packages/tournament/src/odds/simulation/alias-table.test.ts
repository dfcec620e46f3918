import fc from 'fast-check';
import { expect, test } from 'vitest';
import { aliasTable } from './alias-table.js';

test('a table gives each outcome its chance', () => {
  const weights = fc.array(fc.oneof(fc.nat(3), fc.nat(1e9)), { minLength: 1, maxLength: 64 });
  fc.assert(
    fc.property(weights, (weights) => {
      const total = weights.reduce((sum, weight) => sum + weight);
      fc.pre(total > 0);
      const given = weights.map(() => 0);
      aliasTable(weights.map((weight) => weight / total)).forEach(({ share, alias }, own) => {
        given[own] += share / weights.length;
        given[alias] += (1 - share) / weights.length;
      });
      expect(given).toEqual(weights.map((weight) => expect.closeTo(weight / total, 12)));
    }),
    { numRuns: 500 },
  );
});
