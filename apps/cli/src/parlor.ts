#!/usr/bin/env node
import { Command, Option } from 'commander';
import manifest from '../../../package.json' with { type: 'json' };
import { checkCommand } from './checking/command.js';
import type { SaveFlags } from './console/saving/autosave.js';
import { circleCommand } from './console/circle-command.js';
import { fastOption, seedOption, withExample, withSaving } from './console/command-line.js';
import { withConsole, withOutput } from './console/console.js';
import { runProgram } from './console/run-program.js';
import type { MenuFlags } from './menu.js';
import type { ListKind } from './play-circle.js';
import { jumanjiCommand } from './variants/jumanji/command.js';
import { tournamentCommand } from './variants/tournament/command.js';
import { webCommand } from './web/command.js';

// Each action is imported when it is chosen, so that no command loads another's game.
const circle = withSaving(circleCommand())
  .addOption(
    new Option('--list <kind>', 'the CircleList to play on')
      .choices(['array', 'linked'])
      .default('array'),
  )
  .addCommand(checkCommand())
  .action(async (script: string | undefined, flags: SaveFlags & { list: ListKind }) => {
    const { playCircle } = await import('./play-circle.js');
    await withConsole((console) => playCircle(flags.list, flags, console), script);
  });

const resume = new Command('resume')
  .description('Goes on with a saved game, still saving.')
  .argument('<file>', 'a save made with --save or /save')
  .addOption(fastOption())
  .action(async (file: string, flags: { fast?: boolean }) => {
    const { resumeFile } = await import('./saved-games.js');
    await withConsole((console) => resumeFile(file, flags, console));
  });

const replay = new Command('replay')
  .description('Prints a saved game from its start.')
  .argument('<file>', 'a save made with --save or /save')
  .action(async (file: string) => {
    const { replayFile } = await import('./saved-games.js');
    await withOutput((output) => replayFile(file, output));
  });

const parlor = new Command('parlor')
  .description(
    'Three classic programming assignments, made into games.\nWith no command, opens a menu of them.',
  )
  .version(manifest.version)
  .helpCommand(true)
  .addOption(fastOption())
  .addOption(seedOption())
  .addCommand(circle)
  .addCommand(jumanjiCommand())
  .addCommand(tournamentCommand())
  .addCommand(withExample(resume, 'game.jsonl'))
  .addCommand(withExample(replay, 'game.jsonl'))
  .addCommand(webCommand())
  .action(async (flags: MenuFlags) => {
    const { openMenu } = await import('./menu.js');
    await withConsole((console) => openMenu(flags, console));
  });

// Not awaited, because the bundle is CommonJS.
void runProgram(withExample(parlor, 'tournament --verbose'));
