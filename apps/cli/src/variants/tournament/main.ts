import { runProgram } from '../../console/run-program.js';
import { tournamentCommand } from './command.js';

await runProgram(tournamentCommand());
