// What a program is doing, as Linux tells it in /proc.
import { readProc, stateOf, threadsOf } from './proc.js';

/** `polling` may be waiting for input, or for something else. `unknown` is all that other systems give. */
export type Activity = 'reading' | 'polling' | 'running' | 'asleep' | 'unknown';

/** The numbers of the system calls that wait, which differ by processor. */
const CALLS: Partial<
  Record<string, Readonly<Record<'read' | 'poll' | 'epoll', readonly number[]>>>
> = {
  x64: { read: [0, 19, 45], poll: [7, 23, 270, 271], epoll: [232, 281] },
  arm64: { read: [63, 65, 207], poll: [72, 73], epoll: [22] },
};
/** A program that naps has a timer that is due sooner. Node always has one of its own, of 8 s. */
const LONGEST_NAP_MILLISECONDS = 4000;

/** A wrapper such as npm may be reading or waiting while the real program works, so running counts most. */
const BY_WEIGHT: readonly Activity[] = ['running', 'reading', 'polling', 'asleep'];

/** What some processes are doing, taken together. */
export function activityOf(members: readonly string[]): Activity {
  const byProcess = members.map(activityOfProcess);
  return BY_WEIGHT.find((activity) => byProcess.includes(activity)) ?? 'unknown';
}

function activityOfProcess(pid: string): Activity {
  const main = activityOfThread(pid, pid);
  if (main === 'reading' || main === 'running' || main === 'unknown') return main;
  const others = threadsOf(pid)
    .filter((thread) => thread !== pid)
    .map((thread) => activityOfThread(pid, thread));
  // Java reads on a thread of its own, while others compile.
  if (others.includes('reading')) return 'reading';
  if (others.includes('running')) return 'running';
  return main === 'listening' ? 'reading' : main;
}

/** A thread that is `listening` waits for input alone, unless another thread has work for it. */
function activityOfThread(pid: string, thread: string): Activity | 'listening' {
  const folder = `${pid}/task/${thread}`;
  // One that our input has just woken is still in its call to read, but is no longer asleep.
  const isAwake = stateOf(folder) === 'R';
  const [calls, state] = [CALLS[process.arch], readProc(`${folder}/syscall`)];
  if (!calls || state === undefined) return 'unknown';
  if (isAwake || state.startsWith('running')) return 'running';
  const [number, descriptor, , , timeout = ''] = state.split(' ');
  const call = Number(number);
  if (calls.read.includes(call)) return Number(descriptor) === 0 ? 'reading' : 'asleep';
  if (calls.poll.includes(call)) return 'polling';
  if (!calls.epoll.includes(call)) return 'asleep';
  const watchesInput = /^tfd:\s+0 /m.test(readProc(`${pid}/fdinfo/${Number(descriptor)}`) ?? '');
  return watchesInput && Number(timeout) > LONGEST_NAP_MILLISECONDS ? 'listening' : 'polling';
}
