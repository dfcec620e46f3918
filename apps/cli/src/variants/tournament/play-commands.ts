import { Command, Option } from 'commander';
import { seedOption, withSaving } from '../../console/commands/flags.js';
import { withExample } from '../../console/commands/run-program.js';
import { withConsole } from '../../console/console.js';
import type { TournamentFlags } from './play.js';

/** `parlor tournament`, as far as the variant has it too. */
export function tournamentCommand(): Command {
  const command = new Command('tournament')
    .description('Two lineups of fantasy fighters.')
    .option('--lineup <file>', 'play one tournament from a CSV of team,type,name')
    .addOption(rulesOption())
    .addOption(firstOption())
    .option('--verbose', 'show every attack and recovery')
    .option('--json', 'with --lineup, print only JSON')
    .addOption(seedOption())
    .action(async (flags: TournamentFlags) => {
      if (flags.json && flags.lineup === undefined)
        command.error('error: --json needs --lineup <file>.');
      const { playTournament } = await import('./play.js');
      await withConsole((console) => playTournament(flags, console));
    });
  return withExample(withSaving(command), '--lineup teams.csv --verbose --seed 7');
}

export function rulesOption(): Option {
  return new Option('--rules <file>', 'house rules: recovery, score and fighters, in TOML');
}

export function firstOption(): Option {
  return new Option(
    '--first <who>',
    'who strikes first: coin, A, B, coin-once or alternate (default: as the rules say, or coin)',
  );
}
