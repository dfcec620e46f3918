import { existsSync } from 'node:fs';
import { resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import { runProgram } from '../../console/commands/run-program.js';
import { demoCommand, gameCommand } from './play-commands.js';

// The assignment reads cards.dat from the current folder. In the zip, one lies beside the makefile.
const BESIDE_MAKEFILE = fileURLToPath(new URL('../../../../../cards.dat', import.meta.url));
const deck = [resolve('cards.dat'), BESIDE_MAKEFILE].find((path) => existsSync(path));

// The assignment's main is its driver. The whole game is one word away.
await runProgram(demoCommand(deck).name('jumanji').addCommand(gameCommand('play', deck)));
