import { createInterface } from 'node:readline';
import { isatty } from 'node:tty';
import { EXIT_CODE, Failure } from '../console/failure.js';
import type { NoSandbox } from '@parlor/grader';

/** Returns only if the grader, at a terminal, agrees to go on with no sandbox. */
export async function askToRunUnconfined({ cause, advice }: NoSandbox): Promise<void> {
  const danger = `There is no sandbox, as ${cause}. Students’ code could read and change your files, and reach the network.\n${advice}`;
  const otherwise = 'To run it with no sandbox all the same, give --no-sandbox.';
  if (!isatty(0) || !isatty(2))
    throw new Failure(`Error: ${danger}\n${otherwise}`, EXIT_CODE.badUsage);

  process.stderr.write(`${danger}\nRun their code with no sandbox? [y/N] `);
  const keyboard = createInterface({ input: process.stdin, terminal: false });
  const answer = await new Promise<string>((resolve) =>
    keyboard.once('line', resolve).once('close', () => resolve('')),
  );
  keyboard.close();
  if (!/^\s*y(es)?\s*$/i.test(answer))
    throw new Failure(`Nothing was graded. ${otherwise}`, EXIT_CODE.badUsage);
}
