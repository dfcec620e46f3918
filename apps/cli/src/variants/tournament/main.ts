import { runProgram } from '../../console/commands/run-program.js';
import { tournamentCommand } from './command.js';

await runProgram(tournamentCommand());
