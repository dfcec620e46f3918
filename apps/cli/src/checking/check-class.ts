import type { Script, Topic } from '@parlor/circle-game/internal/check';
import { existsSync, readdirSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { cannotRead, Failure, quotePath } from '../console/failure.js';
import { Examiner, type Fault } from './examiner.js';
import type { Program } from './program.js';

/** Folders that tools leave behind. */
const NOBODYS = /^\.|^__(MACOSX|pycache__)$/;

/** One row of a gradebook. */
export interface Student {
  readonly name: string;
  readonly program: Program;
}

/** How a student did. */
export interface Report {
  readonly name: string;
  readonly isPassed: ReadonlyMap<Topic, boolean>;
  /** The first of their faults. */
  readonly fault?: Fault;
}

/** A student for each subfolder, in order of name. */
export function studentsIn(folder: string, program: Program): Student[] {
  let names: string[];
  try {
    names = readdirSync(folder).filter(
      (name) => !NOBODYS.test(name) && isFolder(join(folder, name)),
    );
  } catch (error) {
    throw cannotRead(folder, error);
  }
  if (names.length === 0) {
    throw new Failure(`Error: ${quotePath(folder)} has no subfolders. Give each student one.`);
  }
  return names
    .sort(new Intl.Collator('en', { numeric: true }).compare)
    .map((name) => ({ name, program: { ...program, folder: join(folder, name) } }));
}

/** A link that leads nowhere counts, so that its student gets a row that says so. */
function isFolder(path: string): boolean {
  return !existsSync(path) || statSync(path).isDirectory();
}

/** Checks one student at a time, so that nobody's program can make another's too slow. */
export async function* checkClass(
  students: readonly Student[],
  topics: ReadonlyMap<Topic, readonly Script[]>,
  { timeout, json }: { readonly timeout: number; readonly json?: boolean },
): AsyncGenerator<Report, void, void> {
  for (const { name, program } of students) {
    const examiner = await Examiner.meet(program, timeout);
    const isPassed = new Map<Topic, boolean>();
    let fault: Fault | undefined;
    for (const [topic, scripts] of topics) {
      const found = await examiner.firstFault(scripts);
      isPassed.set(topic, !found);
      fault ??= found;
    }
    // Only JSON has room for a script, so only there is it worth shrinking.
    yield { name, isPassed, fault: fault && json ? await examiner.shrunk(fault) : fault };
  }
}
