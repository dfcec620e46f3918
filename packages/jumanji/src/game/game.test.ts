import { seededDice } from '@parlor/dice';
import { readSave, RecordedGame } from '@parlor/transducer';
import { describeGame, playthrough, testFrozenSave } from '@parlor/transducer/suite';
import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { BUILT_IN_CARDS_URL, CardDeck, jumanjiGame } from '../index.js';

const { cards } = CardDeck.fromFile(
  readFileSync(new URL('../../cases/same/clean.dat', import.meta.url)),
).toJSON();

function gameAfter(lines, options = {}) {
  const game = jumanjiGame.create({ cards, ...options }, (stream) => seededDice(1, stream));
  for (const line of lines) expect(game.send(line).kind).toBe('accepted');
  expect(game.question).toBeDefined();
  return game;
}

const seats = ({ view }) =>
  view.players.map(({ name, color, isBot }) => `${name}/${color}/${isBot ? 'bot' : 'person'}`);

test('Enter all the way seats a person and a bot', () => {
  expect(seats(gameAfter(Array(7).fill('')))).toEqual(['Player 1/red/person', 'Compass/green/bot']);
});

test('any seat may be a person or a bot, and offered names avoid those that are taken', () => {
  const lines = [
    '4',
    'b',
    'player 2',
    'orange',
    'P',
    '',
    '',
    'person',
    'compass',
    '',
    'bot',
    '',
    '',
  ];
  expect(seats(gameAfter(lines))).toEqual([
    'player 2/orange/bot',
    'Player 3/red/person',
    'compass/green/person',
    'Lantern/blue/bot',
  ]);
});

test.each([
  [[], '1', 'from 2 to 4'],
  [[], '5', 'from 2 to 4'],
  [['2'], 'cat', 'a person or a bot'],
  [['2', 'p', 'Zoë', 'red', 'p'], 'ZOE\u0308', 'Zoë is already playing'],
  [['2', 'p', 'Zoë', 'red', 'p', 'Al'], 'RED', 'Zoë has red'],
  [Array(7).fill(''), 'tiger', 'press Enter to roll'],
])('after %j, %j is refused', (lines, line, cause) => {
  expect(gameAfter(lines).send(line).error).toContain(cause);
});

test('playing again keeps the seats, with new paths, full lives and a new shuffle', () => {
  const game = gameAfter(['2', 'b', 'Al', 'blue', 'b', 'Bo', 'red']);
  const [paths, firstRiddles] = [new Set(), new Set()];
  for (let again = 0; again < 20; again++) {
    const events = [...game.send('y').events];
    expect(events[0].players).toMatchObject(
      ['Al', 'Bo'].map((name) => ({ name, lives: 3, path: { position: 0 } })),
    );
    paths.add(events[0].players[0].path.spaces.join());
    firstRiddles.add(events.find(({ kind }) => kind === 'riddle-told').riddle);
  }
  expect([paths.size, firstRiddles.size]).toEqual([20, 3]);
  game.send('n');
  expect(game.question).toBeUndefined();
});

test.each([{ skill: 1.5 }, { skill: -0.1 }, { bots: 1 }, { bots: 2.5 }, { players: 2 }])(
  'the options %j are refused',
  (options) => {
    expect(() => jumanjiGame.parseOptions({ cards, ...options })).toThrow(
      /from 0 to 1|from 2 to 4|options\.players/,
    );
  },
);

const ADA = { name: 'Ada', color: 'blue', isBot: false };
const BOT = { name: '', color: 'red', isBot: true };

test('seats that are given play the game that the same answers would', () => {
  const options = jumanjiGame.parseOptions({ cards, seats: [ADA, BOT] });
  const [given, asked] = [
    gameAfter([''], options),
    gameAfter(['2', 'p', 'Ada', 'blue', 'b', '', 'red', '']),
  ];
  expect([given.view, given.question]).toEqual([asked.view, asked.question]);
});

test.each([
  [{ seats: [ADA] }, 'from 2 to 4'],
  [{ seats: [ADA, { ...BOT, name: 'ADA' }] }, 'Player 2: Ada is already playing'],
  [{ seats: [ADA, { ...BOT, color: 'blue' }] }, 'Player 2: Ada has blue'],
  [{ seats: [ADA, BOT], bots: 2 }, 'not both'],
])('seats that break a rule are refused (%#)', (options, cause) => {
  expect(() => jumanjiGame.parseOptions({ cards, ...options })).toThrow(cause);
});

test.each([
  [1, false],
  [2, true],
  [3, true],
])('a save of rules version %i judges as it did', (rulesVersion, isSolved) => {
  const tornado = CardDeck.fromFile(readFileSync(BUILT_IN_CARDS_URL))
    .toJSON()
    .cards.find(({ danger }) => danger === 'a tornado');
  const options = { cards: [{ ...tornado, also: undefined }], seats: [ADA, BOT] };
  const text = new RecordedGame(jumanjiGame.earlierVersions.at(-1), options, 1)
    .toSave()
    .replace('"rulesVersion":1', `"rulesVersion":${rulesVersion}`);
  const game = RecordedGame.restore(
    jumanjiGame,
    readSave(Buffer.from(text), () => {}),
  );
  while (game.question.kind !== 'guess') game.send('');
  const answered = [...game.send('it’s a twister').events].findLast(({ guess }) => guess);
  expect(answered.isSolved).toBe(isSolved);
});

const jumanji = { definition: jumanjiGame, options: { cards }, answers: ['hornet', 'caiman'] };

describeGame('Jumanji', jumanji);

test('the golden playthrough', async () => {
  const setUp = ['3', 'p', 'Ada', 'blue', 'b', '', '', 'b', '', ''];
  const turns = ['', '', '', '', '', '', 'red', '', 'caiman', '', 'help', 'Jumanji!', 'n'];
  await expect(playthrough(jumanji, 580, [...setUp, ...turns])).toMatchFileSnapshot(
    '../../cases/playthrough.txt',
  );
});

for (const name of ['jumanji-1', 'jumanji-bots-1', 'jumanji-2', 'jumanji-3']) {
  testFrozenSave(name, jumanjiGame, (file) =>
    readFileSync(new URL(`../../cases/saves/${file}`, import.meta.url)),
  );
}
