import { listWords, wordReader } from '@parlor/input';
import { ask, runDialogue, type Dialogue } from '@parlor/transducer';
import type { Listing, MenuEntry } from './console/commands/listing.js';
import type { Console } from './console/console.js';
import { play } from './console/play.js';
import type { PlayFlags } from './console/saving/current-game.js';
import { isNarrow } from './console/screen.js';
import { unrecorded } from './console/slash-commands.js';
import { BROWSER_ENTRY } from './web/command.js';

export const EXIT: MenuEntry = {
  number: 6,
  label: 'Exit',
  otherSpellings: ['quit', 'q'],
  about: '',
};

/** Offers the games until the player leaves or the input ends. */
export async function openMenu(
  games: readonly Listing[],
  flags: PlayFlags,
  console: Console,
): Promise<void> {
  const others = [...games.flatMap(({ menu }) => menu), BROWSER_ENTRY];
  const entries = [...others.sort((one, other) => one.number - other.number), EXIT];
  while (!console.input.hasEnded) {
    const entry = await choose(entries, console);
    if (!entry?.open) return;
    await console.output.write('\n');
    await entry.open(flags, console);
    if (!console.input.hasEnded) await console.output.write('\n');
  }
}

/** The menu is a dialogue too, so it asks and refuses just as the games do. */
async function choose(
  entries: readonly MenuEntry[],
  console: Console,
): Promise<MenuEntry | undefined> {
  const menu = entries
    .map(({ number, label, about }) =>
      `  ${number}. ${isNarrow() ? `${label}\n     ` : label.padEnd(15)}${about}`.trimEnd(),
    )
    .join('\n');
  const choices = entries.map(({ label }) => label);
  const read = wordReader(
    `The choice must be ${listWords(entries.map(({ number, label }) => `${number} (${label})`))}`,
    choices,
    Object.fromEntries(
      entries.map(({ number, label, otherSpellings = [] }) => [
        label,
        [`${number}`, ...otherSpellings],
      ]),
    ),
  );

  let chosen: string | undefined;
  function* dialogue(): Dialogue<string> {
    yield `Parlor\n${menu}`;
    const text = 'Choose by number or name:';
    const help = 'Choose a game. When it ends, you come back here.';
    chosen = yield* ask({ kind: 'menu', text, help, choices, mayEnd: true }, read);
  }
  const game = runDialogue(dialogue(), () => chosen);
  await play(
    game,
    { rules: menu, describe: String },
    console,
    unrecorded('No game has begun. Choose one first.'),
  );
  return entries.find(({ label }) => label === chosen);
}
