// How the npm scripts start other programs, on any system.
import { spawn } from 'node:child_process';
import { clearInterval, setInterval } from 'node:timers';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { constants } from 'node:os';
import { delimiter, join } from 'node:path';
import { fileURLToPath } from 'node:url';

export const root = fileURLToPath(new URL('..', import.meta.url));

export function manifestIn(folder) {
  return JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8'));
}

export function addToPath(folder) {
  process.env.PATH = folder + delimiter + process.env.PATH;
}

/** The command line of an installed tool. It skips node_modules/.bin, which on Windows needs a shell. */
export function tool(name) {
  // Both of these lead to Vite, which reads a path as a URL.
  if (['turbo', 'vitest'].includes(name) && /[#?]/.test(root)) {
    fail(`Error: The tools cannot work in "${root}". Move it to a path with no # or ? in it.`);
  }
  const folder = join(root, 'node_modules', name === 'tsc' ? 'typescript' : name);
  const { bin } = manifestIn(folder);
  return [process.execPath, join(folder, bin[name] ?? bin)];
}

/** Runs a step in silence, as standard input and output belong to the game. Gives any failure. */
export async function attempt([command, ...args], options) {
  const step = spawn(command, args, { cwd: root, stdio: ['ignore', 'pipe', 'pipe'], ...options });
  let output = '';
  for (const stream of [step.stdout, step.stderr]) stream.on('data', (text) => (output += text));
  const [status, signal] = await once(step, 'close').catch((error) => [String(error)]);
  if (status === 0) return undefined;
  if (signal === 'SIGINT') process.exit(130);
  return `${output}Error: "${[command, ...args].join(' ')}" failed: ${status ?? signal}.`;
}

/** The same, for a step that must not fail. With a `title`, it says what it is doing, and for how long. */
export async function insist(commandLine, { title, ...options } = {}) {
  const began = Date.now();
  const seconds = () => `${Math.round((Date.now() - began) / 1000)} s`;
  const say = (text) => title && process.stderr.write(text);
  const restart = process.stderr.isTTY ? `\r${title}... ` : '';
  say(`${title}... `);
  const clock = setInterval(() => restart && say(restart + seconds()), 1000);
  const failure = await attempt(commandLine, options);
  clearInterval(clock);
  say(`${restart}${seconds()}\n`);
  if (failure) fail(failure);
}

export function fail(message) {
  process.stderr.write(`${message}\n`);
  process.exit(1);
}

/** Gives the terminal to a command, and exits as it does. */
export function handOver(cwd, command, ...args) {
  const child = spawn(command, args, { cwd, stdio: 'inherit' });
  for (const signal of ['SIGINT', 'SIGTERM']) {
    // Windows sends Ctrl-C to the child too, and any signal from us would end it with no last word.
    process.on(signal, () => process.platform === 'win32' || child.kill(signal));
  }
  child.on('exit', (code, signal) => process.exit(code ?? 128 + constants.signals[signal]));
}

/** Runs Node where the user stands, so that their relative paths mean what they expect. */
export function runNode(...args) {
  handOver(process.env.INIT_CWD ?? process.cwd(), process.execPath, ...args);
}

/** `ts-node --esm` fails on Node 20, so ts-node is loaded as a module hook. */
export function runSource(nodeFlags, main, ...args) {
  const register = new URL('register-ts-node.js', import.meta.url).href;
  runNode(...nodeFlags, '--import', register, join(root, main), ...args);
}
