import { runProgram } from '../../console/run-program.js';
import { demoCommand } from './command.js';

await runProgram(demoCommand().name('jumanji'));
