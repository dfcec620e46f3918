import { Command } from 'commander';
import { seedOption, withExample, withSaving } from '../../console/command-line.js';
import { withConsole } from '../../console/console.js';
import type { TournamentFlags } from './play-tournament.js';

/** `parlor tournament`. */
export function tournamentCommand(): Command {
  const command = new Command('tournament')
    .description('Two lineups of fantasy fighters.')
    .option('--lineup <file>', 'play one tournament from a CSV of team,type,name')
    .option('--verbose', 'show every attack and recovery')
    .option('--json', 'with --lineup, print only JSON')
    .addOption(seedOption())
    .action(async (flags: TournamentFlags) => {
      if (flags.json && flags.lineup === undefined)
        command.error('error: --json needs --lineup <file>.');
      const { playTournament } = await import('./play-tournament.js');
      await withConsole((console) => playTournament(flags, console));
    });
  return withExample(withSaving(command), '--lineup teams.csv --verbose --seed 7');
}
