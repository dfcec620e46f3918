import { HouseRules } from '@parlor/tournament';
import { describe, expect, test } from 'vitest';
import { troubleIn } from '../../test/console-runner.js';
import { check, testStyles } from '../../test/tournament-checks.js';

testStyles(25);

describe('rates', () => {
  const unarmored = new HouseRules({ fighters: { Vampire: { armor: 0 } } });

  test('of a right program pass, under its own rules', async () => {
    expect(troubleIn(await check({ rules: unarmored }, { rates: true, rules: unarmored }))).toEqual(
      [],
    );
  });

  test('show a Vampire that lacks only its armor', async () => {
    const report = await check({ rules: unarmored }, { rates: true });
    expect(troubleIn(report)).toEqual(['rates']);
    expect(report.checks.at(-1).reason).toMatch(/^It seems that your Vampire loses too often\./);
  });

  test('cannot be told if every game is the same', async () => {
    expect((await check({ fault: 'reseeds' }, { rates: true })).checks.at(-1)).toMatchObject({
      result: 'cannot-tell',
      reason: expect.stringContaining('same game'),
    });
  });
});
