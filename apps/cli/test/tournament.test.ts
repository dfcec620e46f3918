import { expect, test } from 'vitest';
import { inRepo, parlor } from './helpers/run.js';

const LINEUP = ['tournament', '--lineup', inRepo('packages/tournament/cases/five-a-side.csv')];

test('--json has the documented shape, and tells the same story as the text', () => {
  const json = JSON.parse(parlor([...LINEUP, '--seed', '7', '--json']).stdout);
  expect(Object.keys(json)).toEqual(['seed', 'rounds', 'score', 'result', 'losers']);
  expect(json.rounds[0]).toEqual({
    A: { team: 'A', type: 'Vampire', name: 'Vampire A1' },
    B: { team: 'B', type: 'Harry Potter', name: 'Harry B1' },
    winner: expect.stringMatching(/^[AB]$/),
  });
  expect(json.losers).toEqual(
    json.rounds.map((round) => round[round.winner === 'A' ? 'B' : 'A']).reverse(),
  );

  const text = parlor([...LINEUP, '--seed', '7']).stdout;
  expect(text.match(/(?<=\(Team )[AB](?=\) won!)/g)).toEqual(
    json.rounds.map(({ winner }) => winner),
  );
  expect(text).not.toMatch(/attack|recovers/);
  expect(text).toContain(
    `Team A ${json.score.A}, Team B ${json.score.B}.\nTeam ${json.result} wins`,
  );
});

test('--verbose adds attacks and recovery to the JSON, and changes no result', () => {
  const [brief, verbose] = [[], ['--verbose']].map((flags) =>
    JSON.parse(parlor([...LINEUP, '--seed', '7', '--json', ...flags]).stdout),
  );
  expect(verbose).toMatchObject(brief);
  for (const { attacks, recovery, winner } of verbose.rounds) {
    expect(attacks.at(-1)).toMatchObject({ by: winner, strength: 0 });
    expect(Object.keys(recovery)).toEqual(['percent', 'healed', 'strength']);
  }
});

test('two quick runs play different games', () => {
  const [first, second] = [1, 2].map(() =>
    JSON.parse(parlor([...LINEUP, '--json', '--verbose']).stdout),
  );
  expect(first.rounds).not.toEqual(second.rounds);
});

test.each([
  ['', 0],
  ['1\n', 1],
  ['1\n1\n1\nVampire\n', 1],
  ['1\n1\n1\n1\n\n2\n\n', 0],
  ['1\n1\n1\n1\n\n2\n\ny\n', 0],
])('the end of the input %j does not loop, and exits with %i', (input, status) => {
  const stderr = status === 0 ? '' : 'Error: The input ended in the middle of the game.\n';
  expect(parlor(['tournament'], input)).toMatchObject({ status, stderr });
});
