// Right programs that are easily misread. Each is our plain one, with some of its output reworded.
import { expect, test } from 'vitest';
import { runnerOf, troubleIn } from '../../test/console-runner.js';
import { tournamentStudent } from '../../test/tournament-student.js';
import { tournamentChecker } from './index.js';

function check(reword, { answers = '', ...student } = {}) {
  const program = tournamentStudent(student);
  const run = runnerOf((print) => {
    const killers = new Map();
    return program((text) => {
      for (const [, a, b, winner] of text.matchAll(/(\w+) vs\. .* (\w+), (\w+) Won/g))
        killers.set(winner === a ? b : a, winner);
      print(reword(text, killers));
    });
  });
  const read = tournamentChecker().readAnswers(new TextEncoder().encode(answers), () => {});
  return tournamentChecker().check(run, { seed: 1, timeout: 5, answers: read });
}

const inPile = (line) => (text, killers) =>
  text.startsWith('Losers')
    ? text.replace(/\d+\. (\w+)/g, (_, name) => line(name, killers.get(name)))
    : text;
const afterPile = (line) => (text, killers) =>
  text.startsWith('Losers') ? `${text}${line([...killers.values()])}\n` : text;

test.each([
  ['the winner after each loser', inPile((loser, winner) => `${loser} lost against ${winner}`)],
  ['the winner before each loser', inPile((loser, winner) => `Defeated by ${winner}: ${loser}`)],
  ['a salute below the pile', afterPile((winners) => `Well done, ${winners.at(-1)}!`)],
  [
    'the winners of earlier games',
    (text, killers) =>
      text.replace('Final score', `Champions so far: ${[...killers.values()][0]}\n$&`),
  ],
  [
    'a ranking below the pile',
    afterPile((winners) => `1st place: ${winners.at(-1)}\n2nd place: ${winners.at(-1)}`),
  ],
  [
    'a prompt for a name with a word of play in it',
    (text) => text.replace('Name: ', 'They go by? '),
  ],
  [
    'scores just above a menu',
    (text) =>
      text.replace(
        'Show the loser pile? (y/n)',
        'Reds .... 2\nGolds .... 0\nSee the losers?  [y] Aye  [n] Nay',
      ),
  ],
  [
    'keys with no mark after them',
    (text) =>
      text.replace(/1\. Vampire[^]*Harry Potter/, (menu) =>
        menu.replaceAll('.', '').replaceAll('\n', ' / '),
      ),
  ],
  [
    'rounds that tell only who is out',
    (text, killers) =>
      text
        .replace(/, \w+ Won!/, () => `\n${[...killers.keys()].at(-1)} is eliminated`)
        .replace(/Final score[^]*/, ''),
  ],
  ['a vague prompt for a name', (text) => text.replace('Name: ', 'Who is this fighter? ')],
  [
    'words for keys',
    (text) =>
      text.replace('Show the loser pile? (y/n)', 'Type "y" to see the losers or "n" to skip them:'),
  ],
])('a program with %s passes', async (_name, reword) => {
  expect(troubleIn(await check(reword))).toEqual([]);
});

test.each([
  [
    'a remark after a question',
    { sizePrompt: 'How many on TEAM? You will pick a type and a name next.' },
  ],
  ['a request with no known word', { sizePrompt: 'Give the might of TEAM\n' }],
  ['a way out in odd words', { playLabels: ['Enter the arena', 'Play agian', 'Chicken out'] }],
])('a program with %s passes', async (_name, style) => {
  expect(troubleIn(await check((text) => text, style))).toEqual([]);
});

test('a size that is typed from an answers file is not missed', async () => {
  const report = await check((text) => text, {
    sizePrompt: 'Strength of side: ',
    answers: '"Strength of side" = { text = "2" }',
  });
  expect(troubleIn(report)).toEqual([]);
});

test('an answers file cannot make a check go on for ever', async () => {
  const run = runnerOf(function* (print) {
    for (let blow = 0; ; blow++) yield print(`Blow ${blow}. Hit k:`);
  });
  const answers = tournamentChecker().readAnswers(
    new TextEncoder().encode('"Hit k" = "k"'),
    () => {},
  );
  expect(
    troubleIn(await tournamentChecker().check(run, { seed: 1, timeout: 5, answers })),
  ).toContain('ends?');
});

test('a report repeats no control character', async () => {
  const run = runnerOf(function* (print) {
    for (;;) yield print('Open\u0007 sesame\u202e: ');
  });
  const { checks } = await tournamentChecker().check(run, { seed: 1, timeout: 5 });
  const text = checks.flatMap(({ reason, evidence }) => [reason, ...evidence.split('\n')]).join();
  expect([text.includes('sesame'), /[\p{Cc}\u202e]/u.test(text)]).toEqual([true, false]);
});
