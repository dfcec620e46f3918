import type { BadEnding, Run, Runner } from '@parlor/checks';
import { stripVTControlCharacters } from 'node:util';
import { ProcessFamily } from './process-family.js';
import { cannotStart, needsInterpreter, type Program } from './program.js';

/** Far more than any check needs, with a menu printed after every command. */
const MAX_OUTPUT_BYTES = 4 * 2 ** 20;
const KEPT_OF_ERRORS = 2000;

/** How long to wait for the last of the output, once every process has been killed. */
const DRAIN_MILLISECONDS = 1000;

/** Where other systems send a signal, Windows gives one of these exit codes. */
const WINDOWS_FAULTS: ReadonlyMap<number | null, string> = new Map([
  [0xc0000005, 'an access violation, as from a bad pointer'],
  [0xc0000094, 'a division by zero'],
  [0xc00000fd, 'a stack overflow'],
  [0xc0000135, 'Windows, for want of a DLL'],
  [0xc0000374, 'damage to its heap'],
]);

/** Runs a program as often as a check asks, and leaves none of its processes behind. */
export function runnerOf(program: Program): Runner {
  return async (input, timeout) => {
    const refusal = needsInterpreter(program);
    if (refusal) return notStarted(refusal);
    try {
      return await watch(program, input, timeout);
    } catch (error) {
      return notStarted(cannotStart(program, error));
    }
  };
}

function notStarted(reason: string): Run {
  return { badEnding: { kind: 'not-started', reason }, output: '', errors: '', seconds: 0 };
}

function watch(program: Program, input: string, timeout: number): Promise<Run> {
  return new Promise((resolve, reject) => {
    const start = performance.now();
    const family = new ProcessFamily(program);
    const child = family.leader.on('error', reject);
    const { pid, stdin, stdout, stderr } = child;
    if (pid === undefined) return;

    let badEnding: BadEnding | undefined;
    let timer = setTimeout(() => {
      stop({ kind: 'hung', reason: `It was still running after ${timeout} s.` });
    }, timeout * 1000);
    let isStopped = false;
    const killAll = (): void => family.kill();
    process.once('exit', killAll);

    function stop(cause: BadEnding | undefined): void {
      if (isStopped) return;
      [isStopped, badEnding] = [true, cause];
      killAll();
      clearTimeout(timer);
      timer = setTimeout(
        () => [stdout, stderr].forEach((pipe) => pipe.destroy()),
        DRAIN_MILLISECONDS,
      );
    }

    const [output, errors]: [Buffer[], Buffer[]] = [[], []];
    let bytes = 0;
    const keepIn =
      (chunks: Buffer[]) =>
      (chunk: Buffer): void => {
        bytes += chunk.length;
        if (bytes <= MAX_OUTPUT_BYTES) chunks.push(chunk);
        else
          stop({
            kind: 'flooded',
            reason: `It printed over ${MAX_OUTPUT_BYTES / 2 ** 20} MiB.`,
          });
      };
    stdout.on('data', keepIn(output));
    stderr.on('data', keepIn(errors));
    stdin.on('error', () => {}); // A program that stops reading is judged on what it printed.
    stdin.end(input);

    child.on('exit', (code, signal) => stop(crash(code, signal)));
    child.on('close', () => {
      clearTimeout(timer);
      process.off('exit', killAll);
      const seconds = (performance.now() - start) / 1000;
      resolve({
        badEnding,
        seconds,
        output: asText(output),
        errors: asText(errors).slice(-KEPT_OF_ERRORS),
      });
    });
  });
}

function crash(code: number | null, signal: string | null): BadEnding | undefined {
  if (code === 0) return undefined;
  const cause = signal ?? WINDOWS_FAULTS.get(code);
  return {
    kind: 'crashed',
    reason: cause ? `It was ended by ${cause}.` : `It exited with code ${code}.`,
  };
}

function asText(chunks: readonly Buffer[]): string {
  return stripVTControlCharacters(Buffer.concat(chunks).toString());
}
