#!/usr/bin/env node
import { Command, Option } from 'commander';
import manifest from '../../../package.json' with { type: 'json' };
import { circleCommand } from './console/command-interface.js';
import { fastOption, seedOption, withExample } from './console/command-line.js';
import { withConsole } from './console/console.js';
import { runProgram } from './console/run-program.js';
import type { MenuFlags } from './menu.js';
import type { ListKind } from './play-circle.js';
import { jumanjiCommand } from './variants/jumanji/command.js';
import { tournamentCommand } from './variants/tournament/command.js';

// Each action is imported when it is chosen, so that no command loads another's game.
const circle = circleCommand()
  .addOption(
    new Option('--list <kind>', 'the CircleList to play on')
      .choices(['array', 'linked'])
      .default('array'),
  )
  .action(async (script: string | undefined, { list }: { list: ListKind }) => {
    const { playCircle } = await import('./play-circle.js');
    await withConsole((console) => playCircle(list, console), script);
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
  .action(async (flags: MenuFlags) => {
    const { openMenu } = await import('./menu.js');
    await withConsole((console) => openMenu(flags, console));
  });

await runProgram(withExample(parlor, 'tournament --verbose'));
