// A student's phase 1 driver, in any style, with a fault planted in it.
import { seededDice, shuffled } from '@parlor/dice';
import { COLORS, Path, RESCUES, rollRescueDie } from '@parlor/jumanji';
import fc from 'fast-check';
import { HANG } from './console-runner.js';

const specials = (spaces) => [...spaces.entries()].filter(([, space]) => space !== 'blank');

export const VARIATIONS = {
  order: ['player by player', 'names first', 'colour first'],
  colours: ['words', 'capitals', 'menu', 'shrinking menu', 'last is given'],
  refusal: ['That colour is taken. Pick another: ', 'Nope. ', ''],
  namePrompt: ['Name of player N: ', 'Player N, what is your name?\n', 'Who is player N? '],
  asksForFile: [false, true],
  path: [
    (spaces) =>
      `path:\n${specials(spaces)
        .map(([at, space]) => `${at} : ${space}\n`)
        .join('')}`,
    (spaces) =>
      `${specials(spaces)
        .map(([at, space]) => `${at}:${space.toUpperCase().replaceAll(' ', '_')}`)
        .join(', ')}\n`,
    (spaces) =>
      specials(spaces)
        .map(([at, space], count) => `${count + 1}) ${space} at space ${at}\n`)
        .join(''),
    (spaces) =>
      `A way through the jungle\n${['rhino', 'jungle', 'wait for 5 or 8']
        .map(
          (kind) =>
            `${kind}: ${specials(spaces)
              .filter(([, space]) => space === kind)
              .map(([at]) => at)
              .join(' ')}\n`,
        )
        .join('')}`,
    (spaces) => `${spaces.join(' | ')}\n`,
  ],
  card: [
    ({ spaces, riddle, danger, rescue }) => `${spaces}\t${riddle}\t${danger}\t${rescue}\n`,
    ({ spaces, riddle, danger, rescue }) =>
      `Danger: ${danger}\nRiddle: "${riddle}"\nRescue: ${rescue}\nMove: ${spaces}\n\n`,
  ],
  move: [
    (name, roll, position, space) =>
      `${name} rolled a ${roll} and is on space ${position}: ${space}\n`,
    (name, roll, _, space) =>
      `-- ${name}'s turn --\nDie: ${roll}\n${name} trudges through the jungle and finds: ${space}\n`,
    (name, _, position, space) => `${name} is now at position ${position} (${space})\n`,
  ],
  rescue: [
    (face, isMatch) => `The rescue die shows ${face}. ${isMatch ? 'A match!' : 'No match.'}\n`,
    (face, isMatch, wanted) =>
      `The rescue die: ${face.toUpperCase().replace(' ', '_')}\n${isMatch ? 'You are saved.' : `Not the ${wanted} that you need.`}\n`,
    (face, isMatch) => `The rescue die rolls ${face}, match = ${isMatch}\n`,
  ],
  isDeckFirst: [false, true],
  isCardFirst: [false, false, true],
  pauses: [false, true],
};

export const anyStyle = fc.record(
  Object.fromEntries(
    Object.entries(VARIATIONS).map(([key, choices]) => [key, fc.constantFrom(...choices)]),
  ),
);

export function jumanjiStudent({ fault = 'none', seed = 1, ...given } = {}) {
  const style = {
    ...Object.fromEntries(Object.entries(VARIATIONS).map(([key, [first]]) => [key, first])),
    ...given,
  };
  const dice = seededDice(seed);

  function readDeck(text) {
    const rows = text
      .trim()
      .split('\n')
      .map((line) => line.split('\t'));
    const cards = rows.slice(
      0,
      { 'sentinel-is-a-card': Infinity, 'drops-last-card': -2 }[fault] ?? -1,
    );
    return cards.map(([spaces, riddle = '', danger = '', rescue = '']) => ({
      spaces,
      riddle: fault === 'first-word-only' ? riddle.split(' ')[0] : riddle,
      danger,
      rescue,
    }));
  }

  function makePath() {
    const spaces = [...Path.random(dice).spaces];
    if (fault === 'six-rhinos') spaces[spaces.indexOf('rhino')] = 'blank';
    if (fault === 'space-42') spaces.push(...spaces.splice(spaces.indexOf('rhino'), 1, 'blank'));
    return spaces;
  }

  return function* program(print, files) {
    const players = Array.from({ length: fault === 'three-players' ? 3 : 4 }, () => ({
      position: 0,
      path: makePath(),
    }));
    function* askName(player, at) {
      print(style.namePrompt.replace(/ N\b/, ` ${at + 1}`));
      player.name = (yield).split(fault === 'first-name-only' ? ' ' : '\n')[0];
    }
    function* askColour(player) {
      const free = COLORS.filter(
        (colour) => fault === 'shared-colour' || !players.some((other) => other.colour === colour),
      );
      if (style.colours === 'last is given' && free.length === 1) [player.colour] = free;
      const shown = style.colours === 'shrinking menu' ? free : COLORS;
      const keys = shown.map((colour, at) =>
        style.colours.endsWith('menu')
          ? `${at + 1}`
          : style.colours === 'capitals'
            ? colour.toUpperCase()
            : colour,
      );
      const prompt = style.colours.endsWith('menu')
        ? `${shown.map((colour, at) => `${at + 1}. ${colour}\n`).join('')}Choice: `
        : `Game piece (${keys.join('/')}): `;
      for (let said = ''; !free.includes(player.colour); said = style.refusal) {
        print(said.endsWith(': ') ? said : said + prompt);
        player.colour = shown[keys.indexOf(yield)];
      }
    }

    for (const [at, player] of players.entries()) {
      if (style.order === 'colour first') yield* askColour(player);
      yield* askName(player, at);
      if (style.order === 'player by player') yield* askColour(player);
    }
    if (style.order === 'names first') for (const player of players) yield* askColour(player);
    if (style.asksForFile) print('Name of the card file: ');
    const cards = readDeck(files[style.asksForFile ? yield : 'cards.dat']);
    let deck = fault === 'unshuffled' ? cards : shuffled(cards, dice);

    const parts = [
      players
        .map(({ name, colour, path }) => `${name}, ${colour}, 3 lives\n${style.path(path)}`)
        .join(''),
      `The deck:\n${deck.map(style.card).join('')}`,
    ];
    print((style.isDeckFirst ? parts.reverse() : parts).join(''));
    let next = 0;
    for (let round = 0; round < (fault === 'two-rounds' ? 2 : 3); round++) {
      if (style.pauses) yield print('Press Enter for the next round');
      for (const player of players) {
        if (next === deck.length && fault === 'hangs-on-empty-deck') yield HANG;
        if (next === deck.length && fault === 'runs-out') return;
        if (next === deck.length)
          [deck, next] = [fault === 'no-reshuffle' ? deck : shuffled(deck, dice), 0];
        const roll =
          dice.roll({ 'rolls-to-5': 5, 'rolls-to-8': 8 }[fault] ?? 6) -
          Number(fault === 'rolls-from-0');
        player.position += roll;
        const space = player.path[player.position + Number(fault === 'next-space')];
        const card = deck[fault === 'any-card' ? dice.roll(deck.length) - 1 : next++];
        const told = [style.move(player.name, roll, player.position, space), style.card(card)];
        print((style.isCardFirst ? told.reverse() : told).join(''));
        const face = fault === 'seven-faces' ? RESCUES[dice.roll(7) - 1] : rollRescueDie(dice);
        const isMatch =
          fault !== 'never-matches' && (face === card.rescue) !== (fault === 'inverted');
        if (fault !== 'no-rescue') print(style.rescue(face, isMatch, card.rescue));
      }
    }
  };
}
