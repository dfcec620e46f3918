import { runProgram } from '../../console/run-program.js';
import { demoCommand, gameCommand } from './command.js';

// The assignment's main is its driver. The whole game is one word away.
await runProgram(demoCommand().name('jumanji').addCommand(gameCommand('play')));
