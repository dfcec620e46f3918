// Judging is a pure function of transcripts, so these write one out, and start nothing.
import { FIGHTER_TYPES } from '@parlor/tournament';
import { expect, test } from 'vitest';
import { troubleIn } from '../../test/console-runner.js';
import { judge } from '../judge.js';
import { CHECKS } from './checks.js';
import { readGames } from './read.js';
import { TypeNames } from './types.js';

const [ANN, BOB, CY] = ['Aajaqa', 'Bejeqe', 'Cijiqi'];
const named = (text) => text.replaceAll('Ann', ANN).replaceAll('Bob', BOB).replaceAll('Cy', CY);
const step = (effect, line, printed = '') => ({
  answer: { effect, meaning: effect, line: named(line), value: line, isGuess: false },
  printed: named(printed),
  errors: '',
});

/** Ann and Bob against Cy, once. With no pile, the program crashes in the fights. */
function troubleWith(fights, pile) {
  const fighters = ['Ann', 'Bob', 'Cy'].flatMap((name) => [
    step('type', 'Medusa'),
    step('name', name, name === 'Cy' ? fights : ''),
  ]);
  const end = pile === undefined ? [] : [step('pile', 'y', pile), step('exit', '2')];
  const transcript = {
    exchanges: [step('size', '2'), step('size', '1'), ...fighters, ...end],
    ending:
      pile === undefined
        ? { kind: 'crashed', reason: 'It was ended by SIGSEGV.' }
        : { kind: 'exited' },
    planned: 1,
  };
  const checks = CHECKS.filter(({ id }) => id !== 'again');
  return troubleIn({
    checks: judge(checks, readGames([transcript], new TypeNames(FIGHTER_TYPES))),
  });
}

const FIGHTS = 'Ann vs. Cy: Cy won!\nBob vs. Cy: Bob won!\n';

test.each([
  ['a right game', FIGHTS, 'Cy\nAnn', []],
  ['a pile that is a queue', FIGHTS, 'Ann\nCy', ['pile']],
  ['an empty pile', FIGHTS, 'Losers:', ['pile']],
  [
    'a loser who is announced',
    'Ann vs. Cy: Ann won!\nBob vs. Cy: Bob won!\n',
    'Cy\nAnn',
    ['result'],
  ],
  ['a crash after the last round', FIGHTS, undefined, ['(pile)', 'ends']],
  [
    'a crash after a pile that was not asked for',
    `${FIGHTS}Losers:\nCy\nAnn\n`,
    undefined,
    ['ends'],
  ],
  [
    'a crash in the first round',
    'Ann vs. Cy',
    undefined,
    ['(pairings)', '(pile)', '(result)', 'ends'],
  ],
  [
    'a fight out of turn, and then a crash',
    'Bob vs. Cy',
    undefined,
    ['pairings', '(pile)', '(result)', 'ends'],
  ],
  [
    'rounds that name nobody',
    'Medusa vs. Medusa\n',
    'Cy\nAnn',
    ['names?', 'pairings?', 'pile?', 'result?'],
  ],
  ['no word of any winner', 'Ann vs. Cy\nBob vs. Cy\n', 'Cy\nAnn', ['result?']],
])('%s', (_, fights, pile, trouble) => expect(troubleWith(fights, pile)).toEqual(trouble));

test.each([
  ['Final score: Team A 1, Team B 4\nTeam A wins the tournament!', ['result']],
  ['Team One Points: -1\nTeam Two Points: 2\nThe winner is Team 1!', ['result']],
  ['SCORE\nPlayer 1: 0pts   Player 2: 3pts\nIt is a tie.', ['result']],
  ['Team B wins the tournament!\nScore: Team A: 4, Team B: 1', ['result']],
  ['Red squad scored 2, Gold squad scored 0\nGold squad wins!', ['result']],
  ['Score: Team A 1, Team B 4\nTeam A beats Team B!', ['result']],
  ['Penalty points: Team A 1, Team B 0\nTeam B wins!', []],
  ['Final score: Team A 4, Team B 1\nTeam A wins the tournament!', []],
  ['Final score: Team A 2, Team B 2\nTeam A wins!', []],
  ['Team B wins!\nTeam A score: 4\nTeam B score: 1\nGlory to the first side.', []],
  ['Team A: 1 lost\nTeam B: 4 lost\nTeam A wins!', []],
  ['Team A -1 points (7)\nTeam B +2 points (3)\nTeam A wins!', []],
  ['Score: Team A 4, Team B 1\nTeam A wins: 2\nTeam B wins: 1', []],
  ['Team A score: 0\nTeam B score: 3\nFinal: 2 - 2\nIt is a tie', []],
  ['Score: Team A 4, Team B 1\nTeam B has nobody left. The other team wins!', []],
  ['Score: Team A 4, Team B 1\nTeam A wins!\nTeam B won 1 time in this game', []],
  ['Score: Team A 4, Team B 1\nThe last round was a draw.', []],
])('the result %j gives %j', (result, trouble) =>
  expect(troubleWith(`${FIGHTS}${result}\n`, 'Cy\nAnn')).toEqual(trouble),
);
