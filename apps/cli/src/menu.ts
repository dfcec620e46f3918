import { ask, menuReader, runDialogue, type Dialogue } from '@parlor/transducer';
import type { Console } from './console/console.js';
import { play } from './console/play.js';
import { playCircle } from './play-circle.js';
import { playDemo } from './variants/jumanji/play-demo.js';
import { playTournament } from './variants/tournament/play-tournament.js';

interface Entry {
  readonly about: string;
  /** None for the entry that leaves. */
  readonly open?: (console: Console, seed: number | undefined) => Promise<void>;
}

const ENTRIES = {
  Circle: {
    about: 'take turns round a table, kept in an array',
    open: (console): Promise<void> => playCircle('array', console),
  },
  Jumanji: {
    about: 'the phase 1 driver: paths, cards and dice',
    open: (console, seed): Promise<void> => playDemo({ seed }, console),
  },
  Tournament: {
    about: 'two lineups of fantasy fighters',
    open: (console, seed): Promise<void> => playTournament({ seed }, console),
  },
  'Linked circle': {
    about: 'the same table, kept in a circular linked list',
    open: (console): Promise<void> => playCircle('linked', console),
  },
  Exit: { about: '' },
} satisfies Record<string, Entry>;

const LABELS = Object.keys(ENTRIES) as (keyof typeof ENTRIES)[];
const readLabel = menuReader('The choice', LABELS, { Exit: ['quit', 'q'] });

/** Offers the games until the player leaves or the input ends. */
export async function openMenu(seed: number | undefined, console: Console): Promise<void> {
  for (let entry = await choose(console); entry?.open; entry = await choose(console)) {
    await console.output.write('\n');
    await entry.open(console, seed);
    if (console.input.hasEnded) return;
    await console.output.write('\n');
  }
}

/** The menu is a dialogue too, so it asks and refuses just as the games do. */
async function choose(console: Console): Promise<Entry | undefined> {
  let chosen: Entry | undefined;
  function* dialogue(): Dialogue<string> {
    yield 'Parlor';
    for (const [at, label] of LABELS.entries()) {
      yield `  ${at + 1}. ${label.padEnd(15)}${ENTRIES[label].about}`.trimEnd();
    }
    const question = {
      kind: 'menu',
      text: 'Choose by number or name:',
      choices: LABELS,
      mayEnd: true,
    };
    chosen = ENTRIES[yield* ask(question, readLabel)];
  }
  await play(
    runDialogue(dialogue(), () => chosen),
    (line) => line,
    console,
  );
  return chosen;
}
