import { seededDice } from '@parlor/dice';
import { expect } from 'vitest';
import { Tournament } from '../src/index.js';

/** Every count of a tally is as near to its chance as luck allows. */
export function expectCounts({ runs, counts, survives }, odds) {
  const pairs = [
    ...['A', 'B', 'tie'].map((result) => [counts[result], odds[result]]),
    ...['A', 'B'].map((side) => [survives[side], odds.survives[side]]),
  ];
  for (const [count, chance] of pairs) {
    const standardError = Math.sqrt(Math.abs(runs * chance * (1 - chance)));
    // A result that is barely possible may still come up once or twice.
    const slack = chance > 0 && chance < 1 ? 2 : 1e-6;
    expect(Math.abs(count - runs * chance)).toBeLessThanOrEqual(4.5 * standardError + slack);
  }
}

/** A tally of tournaments that the real game plays. */
export function dieByDie(makeFighters, runs, rules) {
  const dice = seededDice(5);
  const tally = { runs, fights: 0, counts: { A: 0, B: 0, tie: 0 }, survives: { A: 0, B: 0 } };
  for (let run = 0; run < runs; run++) {
    const tournament = new Tournament(rules);
    for (const fighter of makeFighters()) tournament.enter(fighter);
    const { result, survivor } = [...tournament.play(dice)].at(-1);
    tally.counts[result]++;
    tally.survives[survivor]++;
    tally.fights += tournament.view.losers.length;
  }
  return tally;
}

/** Fresh fighters of these types, under some rules. */
export const teamsUnder = (rules, A, B) =>
  Object.entries({ A, B }).flatMap(([team, types]) =>
    types.map((type) => rules.createCharacter({ team, type, name: type })),
  );
