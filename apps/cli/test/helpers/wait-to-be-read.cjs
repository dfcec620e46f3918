// A pseudo-terminal can lose what is unread when its program ends. So a program that has loaded this
// prints a last mark, and waits for the file that the test makes once it has read that far.
const { existsSync } = require('node:fs');
const { isMainThread } = require('node:worker_threads');

process.on('exit', () => {
  if (!process.stdout.isTTY) return; // It is one of the program's workers.
  if (!isMainThread) return;
  process.stdout.write('[end]');
  const pause = new Int32Array(new SharedArrayBuffer(4));
  while (!existsSync(`read-${process.pid}`)) Atomics.wait(pause, 0, 0, 5);
});
