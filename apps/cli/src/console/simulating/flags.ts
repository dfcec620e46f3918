import { MAX_RUNS } from '@parlor/dice';
import { readWholeNumber } from '@parlor/input';
import type { Command } from 'commander';
import { readFlag, seedOption } from '../commands/flags.js';

const MAX_THREADS = 256;

/** The flags of every simulation. */
export interface SimulateFlags {
  readonly runs?: number;
  readonly threads?: number;
  readonly seed?: number;
  readonly json?: boolean;
}

/** Adds them to a command. `aboutRuns` is the help for `--runs`. */
export function withSimulating(command: Command, aboutRuns: string): Command {
  return command
    .option('--runs <n>', aboutRuns, (text) => readFlag('--runs', text, readRuns))
    .option('--threads <n>', 'changes only the speed (default: one for each core)', (text) =>
      readFlag('--threads', text, readThreads),
    )
    .addOption(seedOption())
    .option('--json', 'print only JSON');
}

/** Large numbers may be written 1e6, 1,000,000 or 1_000_000. */
function readRuns(text: string): number {
  let digits = text;
  if (/^\d+(\.\d+)?e\d$|^1e10$/i.test(text)) digits = String(Number(text));
  if (/^\d{1,3}([,_]\d{3})+$/.test(text)) digits = text.replace(/\D/g, '');
  return readWholeNumber(digits, 'The runs', 1, MAX_RUNS);
}

function readThreads(text: string): number {
  return readWholeNumber(text, 'The threads', 1, MAX_THREADS);
}
