// The student's program as a process. Its argument plants a bug in it.
const { spawn } = require('node:child_process');
const fs = require('node:fs');
const student = require('../../../../packages/checks/test/student.cjs');

const bug = process.argv[2];
const say = (text) => fs.writeSync(1, text);

function hang() {
  for (;;) Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0);
}

function flood() {
  for (;;) say('Again? '.repeat(1000));
}

/** One child stays in the process group, and one leaves it. Both hold the output open. */
function startChildren() {
  for (const detached of [false, true]) {
    const child = spawn('sleep', ['300'], { detached, stdio: 'inherit' });
    fs.appendFileSync('pids', `${child.pid}\n`);
    child.unref();
  }
  fs.appendFileSync('pids', `${process.pid}\n`);
}

if (bug.startsWith('forks')) startChildren();
if (bug === 'forks-and-hangs') hang();
student(bug, fs.readFileSync(0, 'utf8'), { say, hang, flood });
