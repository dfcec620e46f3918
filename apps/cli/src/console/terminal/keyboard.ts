import { createInterface, type Interface } from 'node:readline';
import type { Writable } from 'node:stream';

/** Readline, with history, and with Tab to complete any of the `choices`. */
export function openKeyboard(screen: Writable, choices: () => readonly string[]): Interface {
  const readline = createInterface({
    input: process.stdin,
    output: screen,
    terminal: true,
    historySize: 200,
    completer: (typed: string): [string[], string] => [completions(typed, choices()), typed],
  });
  return readline
    .on('SIGINT', () => process.emit('SIGINT'))
    .on('SIGTSTP', () => {
      // Ctrl-Z stops the whole job, npm included, as it does without readline.
      process.stdin.setRawMode(false);
      process.kill(0, 'SIGTSTP');
      process.stdin.setRawMode(true);
      readline.prompt(true);
    });
}

/** The choices that start with what has been typed, in any letter case. A slash must be typed. */
export function completions(typed: string, choices: readonly string[]): string[] {
  const start = typed.trimStart().toLowerCase();
  return choices.filter(
    (choice) => choice.toLowerCase().startsWith(start) && (start !== '' || !choice.startsWith('/')),
  );
}
