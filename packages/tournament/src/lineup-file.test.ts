import { expect, test } from 'vitest';
import { HouseRules, readLineupFileUnder, writeLineupFile } from './index.js';

const read = (text) =>
  readLineupFileUnder(new HouseRules(), Buffer.from(text)).map(
    ({ team, type, name }) => `${team}/${type}/${name}`,
  );

test.each([
  'team,type,name\nA,Blue Men,Al\nB,Harry Potter,Bo',
  '1;blue man;Al\n2.0;HARRY;Bo',
  'Name\tType\tTeam\nBo\tharrypotter\tteam b\nAl\tbluemen\tTeam A',
  'A great final\nA,3,Al\nB,5,Bo',
  'A,bl,Al\nB,H,Bo',
])('%j is the same lineup', (text) => {
  expect(read(text)).toEqual(['A/Blue Men/Al', 'B/Harry Potter/Bo']);
});

test('a start that two types share is refused, but a whole name never is', () => {
  expect(() => read('A,b\nB,vamp')).toThrow('"b" could be Barbarian or Blue Men');
  const rules = new HouseRules({ fighters: { Vamp: { like: 'Medusa' } } });
  const lineup = readLineupFileUnder(rules, Buffer.from('A,vamp\nB,vampi'));
  expect(lineup.map(({ type }) => type)).toEqual(['Vamp', 'Vampire']);
});

test('a lineup that is written reads back the same', () => {
  const lineup = [
    { team: 'A', type: 'Blue Men', name: '=Zoë; "the, last"' },
    { team: 'B', type: 'Medusa', name: "'-1" },
  ];
  expect(readLineupFileUnder(new HouseRules(), Buffer.from(writeLineupFile(lineup)))).toEqual(
    lineup,
  );
});

test('missing names are counted by type across both teams, as in the menu', () => {
  expect(read('B,Vampire\nA,Vampire,Vlad\nA,Medusa,\nA,Vampire')).toEqual([
    'A/Vampire/Vlad',
    'A/Medusa/Medusa No.1',
    'A/Vampire/Vampire No.2',
    'B/Vampire/Vampire No.3',
  ]);
});

test.each([
  ['C,Vampire\nB,Troll', /^line 1: The team .*"C"\.\nline 2: The type .*"Troll"\.$/],
  ['A Blue Men Al\nA,Medusa\nB,Medusa', /^line 1: Found 1 field/],
  ['Vampire\nA,Medusa\nB,Medusa', /^line 1: Found 1 field/],
  ['A,Medusa,Smith, Jo\nB,Medusa', /^line 1: Found 4 fields/],
  ['A,Medusa', /^Team B has no fighters/],
])('%j is refused', (text, message) => {
  expect(() => read(text)).toThrow(message);
});

test('the 100,001st fighter of a team is refused', () => {
  expect(() => read(`B,Medusa\n${'A,Medusa\n'.repeat(100_001)}`)).toThrow(
    /^line 100002: Team A has 100001 fighters/,
  );
});

test.each(['A.Vampire.Bob', 'AVampire', 'a Vampyre Bob', 'Team B - Harry', 'A;3;Al'])(
  '%j is a faulty fighter, not a title',
  (row) => {
    expect(() => read(`${row}\nA,Medusa\nB,Medusa`)).toThrow(/^line 1: /);
  },
);

test.each(['Team A against Team B', 'Battle of 2026', '12 fighters', 'Vampires and friends'])(
  '%j is a title',
  (row) => {
    expect(read(`${row}\nA,Medusa\nB,Medusa`)).toHaveLength(2);
  },
);
