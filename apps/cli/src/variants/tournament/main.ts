import { runProgram } from '../../console/commands/run-program.js';
import { tournamentCommand } from './play-commands.js';

await runProgram(tournamentCommand());
