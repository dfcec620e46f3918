#!/usr/bin/env node
import { parlorCommand } from './command.js';
import { runProgram } from './console/commands/run-program.js';

// Not awaited, because the bundle is CommonJS.
void runProgram(parlorCommand());
