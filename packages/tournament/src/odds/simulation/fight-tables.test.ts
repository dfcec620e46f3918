import { expect, test } from 'vitest';
import { OUR_RULES } from '../../house-rules/house-rules.js';
import { FIGHTER_TYPES } from '../../roster.js';
import { lineUp } from '../fighter/team-states.js';
import { FightTables } from './fight-tables.js';
import { HouseRules } from '../../index.js';

const { createCharacter } = new HouseRules();
/** Every duel's outcome for the same draws, twice over, so that evicted tables are met again. */
function outcomesWith(capacity) {
  const fighters = ['A', 'B'].flatMap((team) =>
    FIGHTER_TYPES.map((type) => createCharacter({ team, type, name: type })),
  );
  const matchup = lineUp(fighters, OUR_RULES);
  const { A, B } = matchup.states;
  const tables = new FightTables(matchup, capacity);
  const draws = Array.from({ length: 50 }, (_, at) => at * 41_000_003);
  return [...A, ...A].map((a) =>
    B.map((b) => draws.map((draw) => tables.outcome(0, a.id, b.id, draw))),
  );
}

test('tables that are evicted for want of room come out the same when built again', () => {
  expect(outcomesWith(300)).toEqual(outcomesWith(100_000));
});
