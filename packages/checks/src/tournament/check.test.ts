import { HouseRules } from '@parlor/tournament';
import { describe, expect, test } from 'vitest';
import { FLOOD, runnerOf, troubleIn } from '../../test/console-runner.js';
import { tournamentStudent } from '../../test/tournament-student.js';
import { check, testStyles } from '../../test/tournament-checks.js';
import { tournamentChecker } from './index.js';

const found = (report, id) => report.checks.find((it) => it.id === id);
const answersOf = (text, remark = () => {}) =>
  tournamentChecker().readAnswers(new TextEncoder().encode(text), remark);

const FAULTS = [
  ['skips-names', 'setup', '(names)'],
  ['shares-objects', 'setup'],
  ['shows-only-types', 'names'],
  ['first-name-only', 'names'],
  ['refuses-repeats', 'setup'],
  ['winner-stays', 'pairings'],
  ['winner-leaves', 'pairings'],
  ['both-die', 'pairings'],
  ['pile-is-a-queue', 'pile'],
  ['pile-of-two', 'pile'],
  ['no-pile', 'pile'],
  ['announces-loser', 'result'],
  ['wrong-winner', 'result'],
  ['keeps-score', 'again'],
  ['keeps-pile', 'again'],
  ['one-game', 'again'],
  ['rare-crash', 'ends'],
  ['hangs', 'ends'],
  ['floods', 'ends'],
  ['ignores-exit', 'ends'],
];

test.each(FAULTS)('the fault %s fails %s and no other check', async (fault, ...trouble) => {
  const failed = troubleIn(await check({ fault }));
  expect(failed).toEqual(trouble);
});

testStyles(3);

test.each([
  ['winner-stays', 'pairings'],
  ['winner-leaves', 'pairings'],
  ['pile-is-a-queue', 'pile'],
])('followed by type, the fault %s is still found', async (fault, id) => {
  const round = (a, b, winner) => `${a.type} vs. ${b.type}, ${winner.type} won!\n`;
  expect(troubleIn(await check({ fault, round }))).toEqual(['names', id]);
});

describe('another term’s set-up', () => {
  const ROSTER = ['The Goblin', 'Barbarian', 'Shadow', 'Blue Men', 'Reptile person'];
  const numbered = (labels) => labels.map((label, at) => `${at + 1}. ${label}\n`).join('');

  /** It asks for the teams at once, and then stands at a menu. */
  const standing = (typeMenu, options) =>
    function* (print) {
      const [teams, pile] = [[[], []], []];
      let round = 0;
      function* makeTeams() {
        const size = Number(
          yield print('Please enter the number of fighters\nthat each side will fight with?\n'),
        );
        pile.length = 0;
        for (const team of teams) {
          team.length = 0;
          while (team.length < size)
            team.push({ type: ROSTER[(yield print(typeMenu)) - 1], name: yield print('Name: ') });
        }
      }
      if (!options.includes('Build the teams')) yield* makeTeams();
      for (let option; (option = options[(yield print(numbered(options))) - 1]) !== 'Quit';) {
        if (option === 'Build the teams') yield* makeTeams();
        if (option === 'List the losers') print(`Losers: ${pile.map(({ name }) => name)}\n`);
        while (option === 'Start the fights' && teams.every((team) => team.length > 0)) {
          const [pair, won] = [teams.map((team) => team.shift()), Number(round++ % 3 === 0)];
          print(`${pair[0].name} vs. ${pair[1].name}, ${pair[won].name} won!\n`);
          teams[won].push(pair[won]);
          pile.unshift(pair[1 - won]);
        }
      }
    };
  const OPTIONS = ['Start the fights', 'List the losers', 'Quit'];
  const inSentence = `Pick one.\n${ROSTER.map((type, at) => `${type} is ${at + 1}`).join(', ')}. `;

  test.each([
    ['a standing menu', numbered([...ROSTER, 'Quit']), OPTIONS, ['again']],
    ['a menu in one sentence', inSentence, OPTIONS, ['again']],
    ['a menu that builds the teams', numbered(ROSTER), ['Build the teams', ...OPTIONS], []],
  ])('%s is followed', async (_, typeMenu, options, trouble) => {
    const run = runnerOf(standing(typeMenu, options));
    expect(troubleIn(await tournamentChecker().check(run, { seed: 1, timeout: 5 }))).toEqual(
      trouble,
    );
  });
});

test('a failure shows the smallest game, the program’s lines and what was due', async () => {
  const { reason, evidence } = found(await check({ fault: 'winner-stays' }), 'pairings');
  expect(`${reason}\n${evidence}`).toMatchInlineSnapshot(`
    "Aevaqa against Divuqa is a fight that the rules do not lead to.
    The smallest game found that shows it, as the second of a run:
      Team A: Aevaqa (Medusa), Boxiqe (Medusa)
      Team B: Caziqo (Medusa), Divuqa (Medusa)
    Its lines about the fights:
      | Round: Team A Medusa Aevaqa vs. Team B Medusa Caziqo, Aevaqa Won!
      | Round: Team A Medusa Aevaqa vs. Team B Medusa Divuqa, Divuqa Won!
    Next should have come Boxiqe against Divuqa.
    What was typed in that run:
          1  1               play
          2  2               size
          3  1               size
          4  2               Barbarian
          5  Auxuqo          name
          6  1               Vampire
          7  Boxaqi          name
          8  3               Blue Men
          9  Cexeqa          name
         10  y               pile
         11  1               play
         12  2               size
         13  2               size
         14  4               Medusa
         15  Aevaqa          name
         16  4               Medusa
         17  Boxiqe          name
         18  4               Medusa
         19  Caziqo          name
         20  4               Medusa
         21  Divuqa          name
         22  y               pile
         23  2               exit"
  `);
});

test('what is no fault of logic is a note', async () => {
  const { notes } = await check({
    pauses: 'Press Enter',
    pilePrompt: false,
    start: 'none',
    exitCode: 1,
  });
  expect(notes.join('\n')).toMatch(/waits for input.*without asking.*Play or Exit.*code 1/s);
});

describe('a prompt that is not understood', () => {
  const ALL_UNTOLD = ['setup?', 'names?', 'pairings?', 'pile?', 'result?', 'again?', 'ends?'];
  const gated = (program) =>
    function* (print) {
      do print('Speak the watchword: ');
      while ((yield) !== 'swordfish');
      yield* program(print);
    };
  const checkGated = (answers) =>
    tournamentChecker().check(runnerOf(gated(tournamentStudent())), {
      seed: 1,
      timeout: 5,
      answers,
    });

  test('fails nothing, and comes with a line for an answers file', async () => {
    const report = await checkGated();
    expect(troubleIn(report)).toEqual(ALL_UNTOLD);
    expect(found(report, 'setup').evidence).toMatch(/^ {2}"Speak the watchword:" = "\w+"$/m);
  });

  test('is answered from that file', async () => {
    expect(troubleIn(await checkGated(answersOf('"the WATCHWORD" = "swordfish"')))).toEqual([]);
  });

  test('is not blamed for a flood that our guess sets off', async () => {
    const program = function* (print) {
      print('Combien? ');
      yield;
      yield FLOOD;
    };
    const report = await tournamentChecker().check(runnerOf(program), { seed: 1, timeout: 5 });
    expect(found(report, 'ends').result).toBe('cannot-tell');
  });

  test('may be given a meaning, and so may a menu’s option', async () => {
    const french = {
      playLabels: ['Jouer', 'Encore', 'Partir'],
      sizePrompt: 'Effectif, TEAM ? ',
      typePrompt: 'Sorte ?\n',
      namePrompt: 'Nom ? ',
      pilePrompt: 'Voir les perdants ?',
    };
    const answers = answersOf(
      'Jouer = "play"\nEncore = "play"\nPartir = "exit"\nEffectif = "size"\n"Nom ?" = "name"\nperdants = "pile"',
    );
    expect(troubleIn(await check(french))).toEqual(ALL_UNTOLD);
    expect(troubleIn(await check(french, { answers }))).toEqual([]);
  });

  test.each([
    ['How many = size', /line 1: .*is not TOML/],
    ['a = "size"\na = "name"', /line 2: .*repeats/],
    ['[answers]\na = "size"', /"answers" is not a piece of a prompt/],
  ])('a faulty answers file is refused (%#)', (text, fault) => {
    expect(() => answersOf(text)).toThrow(fault);
  });
});

test('the rates name the type that is off, and fail no other check', async () => {
  const rules = new HouseRules({ fighters: { Vampire: { armor: 0, strength: 4 } } });
  // So that its minute runs out after some 1,500 duels.
  const report = await check({ rules }, { rates: true, secondsPerMove: 0.005 });
  expect(troubleIn(report)).toEqual(['rates']);
  expect(found(report, 'rates').reason).toMatch(/^It seems that your Vampire loses too often\./);
});
