/** What a submission's README and makefile say that the others' do not. */
export interface Variant {
  readonly title: string;
  readonly about: string;
  /** The ways to start the main, `run` first: each is a target for make and a script for npm. */
  readonly targets: readonly {
    readonly name: string;
    readonly args: string;
    readonly does: string;
  }[];
  /** Where a grader should start to read. */
  readonly guide: Readonly<Record<string, string>>;
}

function circle(list: 'array' | 'linked', title: string): Variant {
  return {
    title,
    about: `Up to 20 players take turns round a table. Type \`ADD name\`, \`REMOVE name\`, \`PLAY\`,
\`PLAYROUND\` or \`QUIT\`, one a line. \`HELP\` explains them.`,
    targets: [{ name: 'run', args: '', does: 'plays the game' }],
    guide: {
      [`packages/circle-${list}/src/circle-list.ts`]: 'CircleList',
      'packages/circle-game/src/game.ts': 'Game, and its transducer function',
      'packages/circle-contract/src/player.ts': 'Player',
      'apps/cli/src/console/command-interface.ts': 'The command interface, which does the I/O',
    },
  };
}

export const VARIANTS: ReadonlyMap<string, Variant> = new Map([
  ['circle-array', circle('array', 'Circle, on an array')],
  ['circle-linked', circle('linked', 'Circle, on a circular linked list')],
  [
    'jumanji',
    {
      title: 'Jumanji',
      about:
        'Cards, paths and players, the phase 1 driver that tries them out, and the whole game.',
      targets: [
        { name: 'run', args: '', does: 'runs the phase 1 driver' },
        { name: 'play', args: 'play', does: 'plays the whole game' },
      ],
      guide: {
        'packages/jumanji/src/card.ts': 'Card',
        'packages/jumanji/src/card-deck.ts': 'CardDeck',
        'packages/jumanji/src/path.ts': 'Path',
        'packages/jumanji/src/player.ts': 'Player',
        'packages/jumanji/src/demo/driver.ts': 'The driver',
        'packages/jumanji/cards.dat': 'The cards',
      },
    },
  ],
  [
    'tournament',
    {
      title: 'Tournament',
      about:
        'Two lineups of fantasy fighters, on a linked queue and stack. `reflection.pdf` explains the design.',
      targets: [{ name: 'run', args: '', does: 'opens the menu' }],
      guide: {
        'packages/tournament/src/characters/character.ts': 'Character, beside its five subclasses',
        'packages/tournament/src/containers/linked-queue.ts': 'A lineup',
        'packages/tournament/src/containers/linked-stack.ts': 'The loser pile',
        'packages/tournament/src/tournament.ts': 'The rounds',
        'packages/tournament/src/dialogue.ts': 'The menu',
      },
    },
  ],
]);

/** The folder with a variant's main. */
export function folderOf(name: string): string {
  return `apps/cli/src/variants/${name}`;
}
