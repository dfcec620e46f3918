import { Command } from 'commander';
import { seedOption } from '../../console/commands/flags.js';
import { fullName, withExample } from '../../console/commands/run-program.js';
import { withOutput } from '../../console/console.js';
import { withSimulating } from '../../console/simulating/flags.js';
import type { BestFlags } from './best-order.js';
import { firstOption, rulesOption } from './play-commands.js';
import type { OddsFlags } from './show-odds.js';
import type { SimulateTournamentFlags } from './simulate-tournaments.js';

/** Adds what `parlor tournament` has beyond the assignment. */
export function withOdds(tournament: Command): Command {
  return tournament
    .addCommand(oddsCommand())
    .addCommand(simulateCommand())
    .addCommand(bestCommand())
    .addCommand(rulesCommand());
}

function oddsCommand(): Command {
  const command = new Command('odds')
    .description('Works out the exact odds of every duel, or of one tournament.')
    .option('--lineup <file>', 'solve the tournament in a CSV of team,type,name')
    .addOption(rulesOption())
    .addOption(firstOption())
    .option('--json', 'print only JSON')
    .action(async (flags: OddsFlags) => {
      if (flags.first !== undefined && flags.lineup === undefined)
        command.error('error: --first needs --lineup <file>. In the table, the row strikes first.');
      const { showOdds } = await import('./show-odds.js');
      const simulate = fullName(command).replace(/odds$/, 'simulate');
      await withOutput((output) => showOdds(flags, simulate, output));
    });
  return withExample(command, '--lineup teams.csv --first A');
}

function simulateCommand(): Command {
  const command = new Command('simulate')
    .description('Plays a tournament many times, and counts the results.')
    .requiredOption('--lineup <file>', 'a CSV of team,type,name')
    .addOption(rulesOption())
    .addOption(firstOption())
    .action(async (flags: SimulateTournamentFlags) => {
      const { simulateTournaments } = await import('./simulate-tournaments.js');
      await withOutput((output) => simulateTournaments(flags, output));
    });
  withSimulating(command, 'how many tournaments (default: 1,000,000, or fewer for long lineups)');
  return withExample(command, '--lineup teams.csv --runs 1e8');
}

function bestCommand(): Command {
  const command = new Command('best')
    .description('Ranks the orders of one team by its chance of winning.')
    .requiredOption('--lineup <file>', 'a CSV of team,type,name')
    .option('--team <team>', 'whose order to choose: A or B (default: A)')
    .option('--top <n>', 'how many of the best to show (default: 5)')
    .addOption(rulesOption())
    .addOption(firstOption())
    .addOption(seedOption())
    .option('--json', 'print only JSON')
    .action(async (flags: BestFlags) => {
      const { showBestOrder } = await import('./best-order.js');
      await withOutput((output) => showBestOrder(flags, output));
    });
  return withExample(command, '--lineup teams.csv --team B --top 10');
}

function rulesCommand(): Command {
  const command = new Command('rules')
    .description('Prints our rules as a house-rules file, to start from.')
    .action(async () => {
      const { printRules } = await import('./rules.js');
      await withOutput(printRules);
    });
  return withExample(command, '> my-rules.toml');
}
