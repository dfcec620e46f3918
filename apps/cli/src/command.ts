import { Command } from 'commander';
import manifest from '../../../package.json' with { type: 'json' };
import { fastOption, seedOption } from './console/commands/flags.js';
import type { Listing } from './console/commands/listing.js';
import { withExample } from './console/commands/run-program.js';
import { withConsole, withOutput } from './console/console.js';
import type { PlayFlags } from './console/saving/current-game.js';
import * as listed from './games.js';
import { assignmentsOf } from './grading/listing.js';
import { gradeCommand } from './grading/command.js';
import { reviewCommand } from './grading/review-command.js';
import { webCommand } from './web/command.js';

const GAMES: readonly Listing[] = Object.values(listed);
const ABOUT_FILE = 'a save made with --save or /save';

/** `parlor`. Each action is imported when it is chosen, so that the program starts quickly. */
export function parlorCommand(): Command {
  const resume = new Command('resume')
    .description('Goes on with a saved game, still saving.')
    .argument('<file>', ABOUT_FILE)
    .addOption(fastOption())
    .action(async (file: string, flags: PlayFlags) => {
      const { resume } = await import('./saved-games.js');
      await withConsole((console) => resume(GAMES, file, flags, console));
    });

  const replay = new Command('replay')
    .description('Prints a saved game from its start.')
    .argument('<file>', ABOUT_FILE)
    .action(async (file: string) => {
      const { replay } = await import('./saved-games.js');
      await withOutput((output) => replay(GAMES, file, output));
    });

  const parlor = new Command('parlor')
    .description(
      'Three classic programming assignments, made into games.\nWith no command, opens a menu of them.',
    )
    .version(manifest.version)
    .helpCommand(true)
    .addOption(fastOption())
    .addOption(seedOption())
    .action(async (flags: PlayFlags) => {
      const { openMenu } = await import('./menu.js');
      await withConsole((console) => openMenu(GAMES, flags, console));
    });
  for (const game of GAMES) parlor.addCommand(game.command());
  parlor.addCommand(gradeCommand(assignmentsOf(GAMES), import.meta.url));
  parlor.addCommand(reviewCommand(assignmentsOf(GAMES)));
  for (const command of [resume, replay]) parlor.addCommand(withExample(command, 'game.jsonl'));
  return withExample(parlor.addCommand(webCommand()), 'tournament --verbose');
}
