// A process inherits its parent's environment, so a mark there finds it even when its parent has gone.
import { allProcesses, parentOf, readProc } from './proc.js';

/** Those whose environment holds `mark`, or that are `known`, and their children. None without /proc. */
export function processesMarked(
  mark: string,
  { known, older }: { known?: string; older?: ReadonlySet<string> } = {},
): string[] {
  const members = new Set<string>();
  for (const pid of allProcesses()) {
    if (older?.has(pid)) continue;
    const isMember =
      pid === known ||
      readProc(`${pid}/environ`)?.includes(mark) ||
      members.has(parentOf(pid) ?? '');
    if (isMember) members.add(pid);
  }
  return [...members];
}

/** One may fork while the list is being read, so this looks until it finds none that is new. */
export function killAll(find: () => readonly string[]): void {
  const killed = new Set<string>();
  for (let before = -1; before < killed.size;) {
    before = killed.size;
    for (const pid of find()) {
      killIfThere(Number(pid));
      killed.add(pid);
    }
  }
}

export function killIfThere(pid: number): void {
  try {
    process.kill(pid, 'SIGKILL');
  } catch {
    // It has ended by itself.
  }
}
