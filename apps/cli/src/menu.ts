import { ask, menuReader, runDialogue, type Dialogue } from '@parlor/transducer';
import type { Console } from './console/console.js';
import { play } from './console/play.js';
import { unrecorded } from './console/slash-commands.js';
import { playCircle } from './play-circle.js';
import { playDemo } from './variants/jumanji/play-demo.js';
import { playGame } from './variants/jumanji/play-game.js';
import { playTournament } from './variants/tournament/play-tournament.js';
import { serveFromMenu } from './web/command.js';

/** The flags that the menu passes on to a game. */
export interface MenuFlags {
  readonly seed?: number;
  readonly fast?: boolean;
}

interface Entry {
  readonly label: string;
  readonly about: string;
  /** None for the entry that leaves. */
  readonly open?: (flags: MenuFlags, console: Console) => Promise<void>;
}

const ENTRIES: readonly Entry[] = [
  {
    label: 'Circle',
    about: 'take turns round a table, kept in an array',
    open: (_, console) => playCircle('array', {}, console),
  },
  { label: 'Jumanji', about: 'race through a jungle of riddles', open: playGame },
  {
    label: 'Tournament',
    about: 'pit two lineups of fantasy fighters against each other',
    open: playTournament,
  },
  {
    label: 'Linked circle',
    about: 'the same table, kept in a circular linked list',
    open: (_, console) => playCircle('linked', {}, console),
  },
  { label: 'Jumanji demo', about: 'the assignment’s phase 1 driver', open: playDemo },
  { label: 'Exit', about: '' },
  // Scripts may choose by number, so a new entry goes last.
  {
    label: 'Browser',
    about: 'the three games with boards and pictures',
    open: (_, console) => serveFromMenu(console),
  },
];

const LABELS = ENTRIES.map(({ label }) => label);
const MENU = ENTRIES.map(({ label, about }, at) =>
  `  ${at + 1}. ${label.padEnd(15)}${about}`.trimEnd(),
).join('\n');
const readLabel = menuReader('The choice', LABELS, {
  Browser: ['web'],
  Exit: ['quit', 'q'],
  'Jumanji demo': ['demo'],
});

/** Offers the games until the player leaves or the input ends. */
export async function openMenu(flags: MenuFlags, console: Console): Promise<void> {
  for (let entry = await choose(console); entry?.open; entry = await choose(console)) {
    await console.output.write('\n');
    await entry.open(flags, console);
    if (console.input.hasEnded) return;
    await console.output.write('\n');
  }
}

/** The menu is a dialogue too, so it asks and refuses just as the games do. */
async function choose(console: Console): Promise<Entry | undefined> {
  let chosen: string | undefined;
  function* dialogue(): Dialogue<string> {
    yield `Parlor\n${MENU}`;
    const help = 'Choose a game. When it ends, you come back here.';
    chosen = yield* ask(
      { kind: 'menu', text: 'Choose by number or name:', help, choices: LABELS, mayEnd: true },
      readLabel,
    );
  }
  await play(
    runDialogue(dialogue(), () => chosen),
    { rules: MENU, describe: String },
    console,
    unrecorded('No game has begun. Choose one first.'),
  );
  return ENTRIES.find(({ label }) => label === chosen);
}
