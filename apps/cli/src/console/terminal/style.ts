import { Chalk, type ChalkInstance, type ColorSupportLevel } from 'chalk';
import { IS_WINDOWS } from '../platform.js';

function colorLevel(): ColorSupportLevel {
  const { NO_COLOR, TERM = '', COLORTERM } = process.env;
  if (NO_COLOR || TERM === 'dumb' || !process.stdout.isTTY) return 0;
  // Windows' terminals have 256 colours, and set neither variable.
  return IS_WINDOWS || COLORTERM || TERM.includes('256') ? 2 : 1;
}

/** Colour and weight for a terminal. With `NO_COLOR` or a pipe, it leaves text as it is. */
export const style: ChalkInstance = new Chalk({ level: colorLevel() });
