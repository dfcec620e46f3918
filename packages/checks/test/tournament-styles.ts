// The ways in which tournament programs differ, but for their faults. The first of each is the plainest.
import fc from 'fast-check';

const inLines = (form) => (labels, keys) =>
  `${labels.map((label, at) => form(keys[at], label)).join('\n')}\n`;
const inOneLine = (form) => (labels, keys) =>
  `${labels.map((label, at) => form(keys[at], label)).join(', ')}\n`;

export const VARIATIONS = {
  menu: [
    inLines((key, label) => `${key}. ${label}`),
    inLines((key, label) => `  ${key}) ${label}`),
    inLines((key, label) => `* [${key}] ${label.padEnd(20)} *`),
    inLines((key, label) => `║ ${key} - ${label.padEnd(20)} ║`),
    inLines((key, label) => `Press ${key} for ${label}`),
    inLines((key, label) => `${label.padEnd(20, '.')}${key}`),
    inLines((key, label) => `${key}\t${label}`),
    inOneLine((key, label) => `${key} = ${label}`),
    inOneLine((key, label) => `${label} (${key})`),
    inOneLine((key, label) => `(${key}) ${label}`),
  ],
  keys: ['12345', '01234', 'abcde'],
  cursor: ['Your choice: ', '', '> ', 'Enter a number and press Enter: '],
  banner: [
    '',
    '=== CS 162: Project 4 ===\n2 teams enter. 1 team leaves.\n',
    'Welcome! Name your fighters, and choose the type of each.\nThe loser goes on the pile.\n\n',
  ],
  start: ['menu', 'yes or no', 'none'],
  playLabels: [
    ['Play', 'Play again', 'Exit'],
    ['Start the tournament', 'New game', 'Quit'],
    ['Begin', 'Rematch', 'Leave'],
  ],
  yesOrNo: [
    '(y/n)',
    '[Y/N]',
    '(yes or no)',
    'menu',
    '(1 = yes, 0 = no)',
    'capitals that it refuses',
    'press 1',
  ],
  hasOwnNames: [false, true],
  hasDetailMenu: [false, true],
  sizes: ['both first', 'one for both', 'before each team', 'add another'],
  sizePrompt: [
    'How many fighters on TEAM? ',
    'Enter the size of TEAM (1-10): ',
    'TEAM, number of figthers: ',
    'Amount of charcters for TEAM: ',
    'TEAM, # of combatants: ',
    'Select the lineup length for TEAM.\nIt must be at least 1.\n',
  ],
  cap: [10, 5, 4],
  isInTurns: [false, false, true],
  order: ['type first', 'name first'],
  types: ['by key', 'by word', 'listed once'],
  typePrompt: [
    'Choose a type for fighter NTH of TEAM.\n',
    'TEAM: pick your charcter NTH\n',
    'Which creature is No. NTH on TEAM?\n',
  ],
  namePrompt: [
    'Name: ',
    'What is this fighter called? ',
    'Give the TYPE a name (no spaces)\n',
    'Enter a name for player NTH on TEAM: ',
    'Enter the name of TEAM player NTH: ',
  ],
  asksToName: [false, true],
  round: [
    (a, b, winner) =>
      `Round: Team A ${a.type} ${a.name} vs. Team B ${b.type} ${b.name}, ${winner.name} Won!\n`,
    (a, b, winner) =>
      `${a.name} the ${a.type}\n  VS\n${b.name} the ${b.type}\nThe winner is ${winner.name}.\n`,
    (a, b, winner) =>
      `Team A sends: ${a.name}\nTeam B sends: ${b.name}\n${winner.name} (${winner.type}) wins the round\n`,
    (a, b, winner) => `${a.name} versus ${b.name}\nThe winner is... ${winner.name}!\n`,
    (a, b) => `Round 1\nA: ${a.name}\nB: ${b.name}\nOne has fallen.\n`,
    (a, b) => `${a.name.toUpperCase()} fights ${b.name.toUpperCase()}\n`,
    (a, b, winner) => `${winner.name} defeated ${(winner === a ? b : a).name}.\n`,
  ],
  printsBlows: [false, true],
  pauses: [false, 'Press Enter to continue...', 'Hit any key\n'],
  listsBetweenRounds: [false, 'lineups', 'pile'],
  pilePrompt: [
    'Show the loser pile?',
    'Would you like to see the defeated fighters?',
    'Display the loosers?',
    false,
  ],
  points: [
    [2, -1],
    [1, 0],
    [1, -1],
    [10, 3],
  ],
  result: [
    ({ A, B }, winner) =>
      `Final score\nTeam A: ${A}\nTeam B: ${B}\n${winner ? `Team ${winner} wins the tournament!` : 'A tie!'}\n`,
    ({ A, B }, winner) =>
      `Player 1 has ${A} points. Player 2 has ${B} points.\n${winner ? `The winner is Player ${'_AB'.indexOf(winner)}` : 'It is a draw.'}\n`,
  ],
  pileLine: [
    (name, at) => `${at + 1}. ${name}\n`,
    (name) => `${name} `,
    (name) => `Name: ${name}\nTeam: 1\n`,
  ],
  exitCode: [0, 0, 1],
};

export const PLAIN = Object.fromEntries(
  Object.entries(VARIATIONS).map(([key, [first]]) => [key, first]),
);

export const anyStyle = fc.record(
  Object.fromEntries(
    Object.entries(VARIATIONS).map(([key, choices]) => [key, fc.constantFrom(...choices)]),
  ),
);
