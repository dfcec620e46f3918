import { scriptedDice } from '@parlor/dice';
import { runDialogue } from '@parlor/transducer';
import { describe, expect, test } from 'vitest';
import { deckOf } from '../formats/cards-schema.js';
import { person } from '../game/person.js';
import { COLORS, jumanjiGame, Path, Player } from '../index.js';
import { Board } from './board.js';
import { bot } from './bot.js';
import { Seat } from './seat.js';
import { playTurns } from './turns.js';

// Every path has waits on 10 to 14, jungles on 20 to 22, and rhinos on 30 to 36.
const [BLANK, WAIT, JUNGLE, RHINO] = [5, 10, 20, 30];
const SPACES = Array(42)
  .fill('blank')
  .fill('wait for 5 or 8', 10, 15)
  .fill('jungle', 20, 23)
  .fill('rhino', 30, 37);

const CARD = { spaces: 5, riddle: 'I buzz.', danger: 'angry bees', rescue: 'racquet' };
const [AXE, RACQUET, HOURGLASS] = [1, 4, 8];
const misses = (count) => Array(count).fill(AXE);
const [ROLL, PASS] = ['', ''];

/** Plays `lines` from a position. The dice must roll exactly `faces`. */
function play(players, lines, faces) {
  const seats = players.map(({ at = 0, lives = 3, chooser }, index) => {
    const player = new Player('ABCD'[index], COLORS[index], new Path(SPACES));
    player.move(at);
    player.lives = lives;
    return new Seat(index, player, chooser ?? person(player.name));
  });
  const dice = scriptedDice(faces);
  const board = new Board(seats, deckOf(Array(9).fill(CARD)), dice);
  board.blocked = seats[players.findIndex(({ isBlocked }) => isBlocked)];

  const game = runDialogue(playTurns(board), () => board.view);
  const events = [...game.start(), ...lines.flatMap((line) => [...game.send(line).events])];
  dice.assertSpent();
  const { players: after, current } = game.view;
  return {
    game,
    events,
    ofKind: (kind) => events.filter((event) => event.kind === kind),
    positions: after.map(({ path }) => path.position),
    lives: after.map(({ lives }) => lives),
    blocked: after.find(({ isBlocked }) => isBlocked)?.name,
    next: game.question && `${after[current].name} ${game.question.kind}`,
  };
}

describe('a blank space', () => {
  test('a riddle’s answer and rescue are in no event, view or question until the guess', () => {
    const { game, events } = play([{}, {}], [ROLL], [BLANK]);
    const shown = JSON.stringify([events, game.view, game.question]);
    expect(game.view.riddle).toBe(CARD.riddle);
    expect(shown).not.toMatch(/bees|racquet/);
    const [answered] = game.send('wasp').events;
    expect(answered).toMatchObject({ guess: 'wasp', isSolved: false, card: CARD });
  });

  test.each([RACQUET, HOURGLASS])(
    'rescue face %i saves at once, and the card’s move triggers no space',
    (face) => {
      const result = play([{}, {}], [ROLL, PASS], [BLANK, AXE, face]);
      expect(result).toMatchObject({ positions: [WAIT, 0], lives: [3, 3], next: 'B roll' });
    },
  );

  test('four misses cost a life and the card’s spaces, and trigger no space', () => {
    const result = play([{ at: 24 }, {}], [ROLL, 'wasp'], [1, ...misses(4)]);
    expect(result).toMatchObject({ positions: [JUNGLE, 0], lives: [2, 3], next: 'B roll' });
  });

  test('a solved riddle gives eight rolls, and no more', () => {
    expect(play([{}, {}], [ROLL, 'Bee'], [1, ...misses(7), RACQUET]).positions).toEqual([6, 0]);
    expect(play([{}, {}], [ROLL, 'Bee'], [1, ...misses(8)])).toMatchObject({
      positions: [0, 0],
      lives: [2, 3],
    });
  });
});

describe('a jungle', () => {
  test('one guess serves all, who face the danger in turn from the guesser, the blocked too', () => {
    const faces = [1, 1, ...misses(7), RACQUET, ...misses(8), HOURGLASS];
    const result = play(
      [{ at: 2, isBlocked: true }, { at: 19 }, { at: 9 }],
      [ROLL, ROLL, 'bees'],
      faces,
    );
    expect(result.ofKind('rescue-rolled').map(({ who }) => who.name)).toEqual(['B', 'C', 'A']);
    expect(result).toMatchObject({
      positions: [7, 25, 4],
      lives: [3, 3, 2],
      blocked: 'A',
      next: 'C roll',
    });
  });

  test('it passes over those who are out or at the centre, and goes on when the guesser falls', () => {
    const players = [{ at: 19, lives: 1 }, { at: 9, lives: 0 }, { at: 41 }, {}];
    const result = play(players, [ROLL, PASS], [1, ...misses(4), RACQUET]);
    expect(result).toMatchObject({
      positions: [15, 9, 41, 5],
      lives: [0, 0, 3, 3],
      next: 'C call',
    });
  });
});

describe('wait for 5 or 8', () => {
  test.each([
    [2, 3],
    [4, 4],
  ])(
    'the living others roll in turn, and each miss costs a space, until %i + %i',
    (first, second) => {
      const result = play(
        [{ at: 9 }, {}, { lives: 0 }, {}],
        [ROLL],
        [1, 3, 3, 6, 1, first, second],
      );
      expect(result.ofKind('wait-rolled').map(({ roller }) => roller.name)).toEqual([
        'B',
        'D',
        'B',
      ]);
      expect(result).toMatchObject({ positions: [8, 0, 0, 0], next: 'B roll' });
    },
  );

  test('a player at the centre rolls too', () => {
    const result = play([{ at: 9 }, { at: 41 }, {}], [ROLL], [1, 3, 3, 2, 3]);
    expect(result.ofKind('wait-rolled').map(({ roller }) => roller.name)).toEqual(['B', 'C']);
  });

  test('a player who is alone rolls, and space 0 ends the wait', () => {
    const result = play([{ at: 9 }, { lives: 0 }], [ROLL], Array(21).fill(1));
    expect(
      result
        .ofKind('wait-rolled')
        .map(({ roller }) => roller.name)
        .join(''),
    ).toBe('A'.repeat(10));
    expect(result).toMatchObject({ positions: [0, 0], lives: [3, 0], next: 'A roll' });
  });
});

describe('the rhino', () => {
  const lands = { at: RHINO - 1 };

  test.each([
    ['b', 'B'],
    ['BLUE', 'C'],
    ['', 'C'],
  ])('the answer %j moves it from D to %s', (answer, blocked) => {
    expect(play([lands, {}, { at: 9 }, { isBlocked: true }], [ROLL, answer], [1]).blocked).toBe(
      blocked,
    );
  });

  test.each(['A', 'D', 'nobody'])('%s cannot be chosen', (answer) => {
    const { game } = play([lands, {}, {}, { at: 41 }], [ROLL], [1]);
    expect(game.send(answer).error).toContain('can block B (green, on 0) or C (blue, on 0)');
  });

  test('the view says whom it can block, until one is picked', () => {
    const { game } = play([lands, {}, { at: 41 }, {}], [ROLL], [1]);
    expect(game.view.rhinoTargets.map(({ name }) => name)).toEqual(['B', 'D']);
    Array.from(game.send('D').events);
    expect(game.view.rhinoTargets).toBeUndefined();
  });

  test('with one choice nobody is asked, and with none nothing happens', () => {
    expect(play([lands, { lives: 0 }, {}], [ROLL], [1])).toMatchObject({
      blocked: 'C',
      next: 'C roll',
    });
    expect(play([lands, { at: 41 }], [ROLL], [1])).toMatchObject({
      blocked: undefined,
      next: 'B call',
    });
  });

  test('an odd roll ends the turn', () => {
    expect(play([{ isBlocked: true }, {}], [ROLL], [5])).toMatchObject({
      positions: [0, 0],
      blocked: 'A',
      next: 'B roll',
    });
  });

  test('an even roll sends it away and is a move, whose space is obeyed', () => {
    expect(play([{ isBlocked: true }, {}], [ROLL], [4])).toMatchObject({
      positions: [4, 0],
      blocked: undefined,
      next: 'A guess',
    });
  });

  test.each([
    ['goes out', { lives: 1 }, misses(4)],
    ['reaches the centre', { at: 38 }, [RACQUET]],
  ])('it leaves a player who %s', (_how, victim, faces) => {
    const result = play(
      [{ at: 19 }, { ...victim, isBlocked: true }],
      [ROLL, PASS],
      [1, RACQUET, ...faces],
    );
    expect([result.blocked, result.ofKind('rhino-left').length]).toEqual([undefined, 1]);
  });
});

describe('the end', () => {
  test.each(['Jumanji', 'JUMANJI!', ' jumanji!! '])(
    'the centre draws no card, and %j wins there',
    (call) => {
      const result = play([{ at: 38 }, {}], [ROLL, call], [6]);
      expect(result.events.at(-1)).toEqual({
        kind: 'finished',
        winner: { seat: 0, name: 'A' },
        turns: 1,
      });
      expect(result).toMatchObject({ positions: [41, 0], next: undefined });
    },
  );

  test.each(['not jumanji', 'Jumanji again', 'xxjumanji', 'jumangy', ''])(
    '%j does not win',
    (call) => {
      expect(play([{ at: 40 }, {}], [ROLL, call], [1]).next).toBe('B roll');
    },
  );

  test('a wrong call ends the turn, and the next turn is only a call', () => {
    const result = play(
      [{ at: 40 }, { isBlocked: true }],
      [ROLL, 'Jumanjee', ROLL, 'Jumanji'],
      [1, 1],
    );
    expect(result.events.at(-1)).toMatchObject({ winner: { name: 'A' }, turns: 3 });
  });

  test('a card can bring a player to the centre, who calls in that turn', () => {
    expect(play([{ at: 37 }, {}], [ROLL, PASS], [1, RACQUET]).next).toBe('A call');
  });

  test('someone carried there by another’s jungle calls on their own turn', () => {
    const result = play([{ at: 19 }, {}, { at: 40 }], [ROLL, PASS], [1, RACQUET, RACQUET, RACQUET]);
    expect(result).toMatchObject({ positions: [25, 5, 41], next: 'B roll' });
  });

  test('the last one standing plays on, and the jungle wins when they fall too', () => {
    const result = play(
      [{ lives: 1 }, { lives: 1 }],
      [ROLL, PASS, ROLL, PASS],
      [1, ...misses(4), 1, ...misses(4)],
    );
    expect(result.events.at(-1)).toEqual({ kind: 'finished', winner: undefined, turns: 2 });
    expect(jumanjiGame.describe(result.events.at(-1))).toContain('The jungle wins');
  });
});

describe('a bot', () => {
  const botWith = (skill, luck = []) => bot(skill, scriptedDice(luck));

  test.each([
    [0, 1, false],
    [0.5, 500_000, true],
    [0.5, 500_001, false],
    [1, 1_000_000, true],
  ])('of skill %f, with luck %i in a million, solves: %s', (skill, luck, isSolved) => {
    const result = play([{ chooser: botWith(skill, [luck]) }, {}], [], [1, RACQUET]);
    expect(result.ofKind('riddle-answered')).toMatchObject([{ isSolved }]);
  });

  test('blocks whoever is furthest ahead, the earlier seat on a tie', () => {
    const players = [{ at: 29, chooser: botWith(1) }, { at: 3 }, { at: 8 }, { at: 8 }];
    expect(play(players, [], [1]).blocked).toBe('C');
  });

  test('always calls', () => {
    expect(play([{ at: 40, chooser: botWith(0) }, {}], [], [1]).events.at(-1).winner.name).toBe(
      'A',
    );
  });
});
