import { MAX_PLAYERS } from '@parlor/circle-game';
import { seededDice, shuffled, type Dice } from '@parlor/dice';
import type { Script } from './script.js';

type Lines = readonly string[];

// No name ends with another, so one is known even when a prompt runs straight into it.
const NAMES =
  `Ann Anna Bob Cy Dee Eli Fay Gus Hal Ida Jo Kim Lee Max Ned Oz Pam Quin Rex Sue Tom Uma
  Val Wes Yan Zoe`.split(/\s+/);

// Up to 15 letters, which a name that is cut short to fit a buffer will show.
const LONG_NAMES = ['Josephine', 'Christabella', 'Bartholomeuszko'];

const add = (names: Lines): Lines => names.map((name) => `ADD ${name}`);
const remove = (names: Lines): Lines => names.map((name) => `REMOVE ${name}`);
const play = (turns: number): Lines => new Array<string>(turns).fill('PLAY');
const upTo = (count: number): number[] => [...new Array<void>(count).keys()];
const someNames = (count: number, dice: Dice): Lines => shuffled(NAMES, dice).slice(0, count);
const oneOf = (items: Lines, dice: Dice): string => items[dice.roll(items.length) - 1] as string;

/** Each topic keeps away from the later ones' traps, so that a fault fails as few as it can. */
const TOPICS = { examples, joins, removals, duplicates, refills, limit, mixed };

/** What a group of scripts looks into. */
export type Topic = keyof typeof TOPICS;

export function isTopic(word: string): word is Topic {
  return Object.hasOwn(TOPICS, word);
}

/** The scripts of a check, in order. The seed picks their names and random commands. */
export function scriptsByTopic(seed: number): Map<Topic, Script[]> {
  return new Map(
    Object.entries(TOPICS).map(([topic, write], stream) => [
      topic as Topic,
      write(seededDice(seed, stream)).map((lines) => [...lines, 'QUIT']),
    ]),
  );
}

/** The assignment's own. */
function examples(): Lines[] {
  return [
    [...add(['X', 'Y', 'Z']), 'PLAYROUND'],
    [...add(['A', 'B', 'C', 'D']), 'PLAYROUND', 'REMOVE B', 'PLAYROUND', 'PLAY'],
    [...add(['Becky', 'Jim', 'Sally', 'Joe']), 'PLAYROUND', 'PLAY', 'PLAY'],
  ];
}

/** Two newcomers, the second before the first has had a turn, at every point of a lap. */
function joins(dice: Dice): Lines[] {
  const everyPoint = [1, 2, 3].flatMap((size) =>
    upTo(size + 1).map((turns) => {
      const names = someNames(size + 3, dice);
      const [seated, pair, last] = [names.slice(3), names.slice(0, 2), names.slice(2, 3)];
      return [
        ...add(seated),
        ...play(turns),
        ...add(pair),
        'PLAYROUND',
        ...add(last),
        ...play(size + 4),
      ];
    }),
  );
  return [...everyPoint, [...add(LONG_NAMES), 'PLAYROUND']];
}

/** Every seat leaves, at every point of a lap. Then a newcomer shows who counts as last to play. */
function removals(dice: Dice): Lines[] {
  const everySeat = [2, 3, 4].flatMap((size) =>
    upTo(size + 1).flatMap((turns) =>
      upTo(size).map((seat) => {
        const [newcomer, ...seated] = someNames(size + 1, dice);
        const after = dice.roll(2) === 1 ? ['PLAYROUND'] : play(size);
        return [
          ...add(seated),
          ...play(turns),
          `REMOVE ${seated[seat]}`,
          ...after,
          `ADD ${newcomer}`,
          'PLAYROUND',
        ];
      }),
    ),
  );
  const replaced = upTo(3).map((seat) => {
    const [newcomer, ...seated] = someNames(4, dice);
    return [...add(seated), 'PLAY', `REMOVE ${seated[seat]}`, `ADD ${newcomer}`, 'PLAYROUND'];
  });
  const nobodyThere = [...add(['Anna', 'Bob']), ...remove(['Ann', 'Cy']), 'PLAYROUND'];
  const lookalikes = [
    ['Ann', 'Anna'],
    ['Anna', 'Ann'],
  ].flatMap(([stays = '', leaves = '']) => [
    [...add([stays, 'Bob']), `REMOVE ${leaves}`, 'PLAYROUND'],
    [...add([leaves, stays]), `REMOVE ${leaves}`, 'PLAYROUND'],
  ]);
  return [...everySeat, ...replaced, nobodyThere, ...lookalikes];
}

/** Of several namesakes, only the one whose turn comes soonest leaves. */
function duplicates(dice: Dice): Lines[] {
  return upTo(7).map((turns) => {
    const [twin = '', ...others] = someNames(4, dice);
    const seated = others.flatMap((other) => [twin, other]);
    const leaving = [`REMOVE ${twin}`, 'PLAYROUND'];
    return [...add(seated), ...play(turns), ...leaving, ...leaving];
  });
}

/** The table empties and fills again, and is asked to play while it is empty. */
function refills(dice: Dice): Lines[] {
  const emptied = [1, 2, 3].flatMap((size) =>
    [0, size].map((turns) => {
      const names = someNames(size, dice);
      const cycle = [...add(names), ...play(turns), ...remove(shuffled(names, dice))];
      return [...cycle, ...cycle, ...add(someNames(3, dice)), 'PLAYROUND', 'PLAY'];
    }),
  );
  const idle = ['PLAY', 'PLAYROUND', 'REMOVE Jo'];
  return [...emptied, [...idle, 'ADD Jo', 'PLAY', 'REMOVE Jo', ...idle, 'ADD Kim', 'PLAYROUND']];
}

/** Twenty may sit, one more may not, and a seat that is freed can be taken. */
function limit(dice: Dice): Lines[] {
  const [late, later, ...seated] = someNames(MAX_PLAYERS + 2, dice);
  const full = add(seated);
  // Only the next player leaves, which is the easiest removal to get right.
  const swaps = seated.flatMap(() => [`REMOVE ${seated.at(-1)}`, `ADD ${seated.at(-1)}`]);
  return [
    [...full, 'PLAYROUND', ...play(MAX_PLAYERS + 1)],
    [...full, ...play(dice.roll(MAX_PLAYERS)), `ADD ${late}`, 'PLAYROUND'],
    [...full, `ADD ${late}`, `REMOVE ${seated.at(-1)}`, `ADD ${later}`, `ADD ${late}`, 'PLAYROUND'],
    [...full, ...swaps, 'PLAYROUND'],
  ];
}

/** Everything at once, at random. */
function mixed(dice: Dice): Lines[] {
  return upTo(12).map((script) => {
    const names = someNames(2 + script, dice);
    const commands = [
      ...add(names),
      ...add(names),
      ...remove(names),
      ...play(2 * names.length),
      'PLAYROUND',
    ];
    return [...upTo(20 + 10 * script).map(() => oneOf(commands, dice)), 'PLAYROUND'];
  });
}
