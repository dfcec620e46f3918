import { scriptedDice } from '@parlor/dice';
import { expect, test } from 'vitest';
import { Barbarian, Medusa, Tournament, tournamentGame } from './index.js';

const COIN = { A: 1, B: 2 };

/** A fight of Medusas that `team` wins with a Glare, and the recovery roll. */
const wonBy = (team) => [COIN[team], 6, 6, 1];

function play(Type, names, faces) {
  const tournament = new Tournament();
  for (const name of names.split(' ')) tournament.enter(new Type(name, name[0]));
  const dice = scriptedDice(faces);
  const events = [...tournament.play(dice)];
  dice.assertSpent();
  return {
    events,
    view: tournament.view,
    ofKind: (kind) => events.filter((event) => event.kind === kind),
  };
}

test.each([
  ['A', 'ABABA'],
  ['B', 'BABAB'],
])(
  'with the coin for %s, strikes go %s, not ABBA, and the defeated do not strike back',
  (first, order) => {
    const [miss, hit] = [
      [1, 1, 6, 6],
      [6, 6, 1, 1],
    ];
    const { ofKind } = play(Barbarian, 'A1 B1', [
      COIN[first],
      ...miss,
      ...miss,
      ...hit,
      ...hit,
      ...hit,
      5,
    ]);
    expect(
      ofKind('strike')
        .map(({ attacker }) => attacker.team)
        .join(''),
    ).toBe(order);
    expect(ofKind('recovered')).toMatchObject([
      { fighter: { team: first }, condition: { strength: 7 } },
    ]);
  },
);

test('winners go to the back, and the pile keeps every loser, last defeated on top', () => {
  const { ofKind, view } = play(Medusa, 'A1 A2 A3 B1 B2', [...'ABBA'].flatMap(wonBy));
  expect(
    ofKind('fight-won').map(
      ({ round, fighters }) => `${round}:${fighters.A.name}-${fighters.B.name}`,
    ),
  ).toEqual(['1:A1-B1', '2:A2-B2', '3:A3-B2', '4:A1-B2']);
  expect(view.losers.map(({ name }) => name)).toEqual(['B2', 'A3', 'A2', 'B1']);
  expect(view.lineups).toMatchObject({ A: [{ name: 'A1' }], B: [] });
});

test.each([
  ['A1 B1 B2', 'AA', 'Team A 4, Team B -2.\nTeam A wins the tournament!'],
  ['A1 B1 B2', 'AB', 'Team A 1, Team B 1.\nThe tournament is a tie: Team A has no fighters left'],
  [
    'A1 B1 B2 B3',
    'AAB',
    'Team A 3, Team B 0.\nTeam A wins the tournament on points, though it has no fighters left!',
  ],
  ['A1 B1', 'B', 'Team A -1, Team B 2.\nTeam B wins the tournament!'],
])('the score decides: %s, won by %s', (names, winners, words) => {
  const { events } = play(Medusa, names, [...winners].flatMap(wonBy));
  expect(tournamentGame.describe(events.at(-1))).toContain(words);
});

test('a tournament needs both teams', () => {
  expect(() => play(Medusa, 'A1', [])).toThrow('Team B has no fighters');
});

test('one fighter cannot stand in two places', () => {
  const [tournament, medusa] = [new Tournament(), new Medusa('M', 'A')];
  tournament.enter(medusa);
  expect(() => tournament.enter(medusa)).toThrow('already entered');
});

test('a defeated fighter cannot enter', () => {
  const medusa = new Medusa('M', 'A');
  medusa.condition = { ...medusa.condition, strength: 0 };
  expect(() => new Tournament().enter(medusa)).toThrow('defeated');
});
