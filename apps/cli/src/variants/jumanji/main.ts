import { existsSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { runProgram } from '../../console/commands/run-program.js';
import { demoCommand, gameCommand } from './play-commands.js';

// The assignment reads cards.dat from its project's folder. In the zip, that has the makefile.
const CARDS_FILE = fileURLToPath(new URL('../../../../../cards.dat', import.meta.url));
const deck = existsSync(CARDS_FILE) ? CARDS_FILE : undefined;

// The assignment's main is its driver. The whole game is one word away.
await runProgram(demoCommand(deck).name('jumanji').addCommand(gameCommand('play', deck)));
