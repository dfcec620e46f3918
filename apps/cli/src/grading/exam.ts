import { MAX_TOML_BYTES } from '@parlor/input/toml';
import { readFileSync } from 'node:fs';
import { basename } from 'node:path';
import { cannotRead } from '../console/failure.js';
import { loadFile } from '../console/load-file.js';
import type { Assignment, Examiner } from './assignment.js';
import type { GradeFlags } from './flags.js';
import { readRubric, type Rubric } from './marks/rubric.js';

/** One of an assignment's own flags, as it was given. */
export interface OwnFlag {
  readonly flag: string;
  readonly name: string;
  readonly value: string | boolean;
  /** What is in the file that it names. */
  readonly content?: Buffer;
}

/** What the grader has asked for, with every file that it names read and found sound. */
export interface Exam {
  readonly assignment: Assignment;
  readonly examiner: Examiner;
  readonly rubric: Rubric;
  readonly flags: GradeFlags;
  readonly ownFlags: readonly OwnFlag[];
  /** The answers file for the whole class. */
  readonly answers: Uint8Array | undefined;
}

export async function loadExam(assignment: Assignment, flags: GradeFlags): Promise<Exam> {
  const examiner = await assignment.examiner(flags);
  const rubric =
    flags.rubric === undefined
      ? { points: examiner.points, expected: examiner.expected }
      : await loadFile(flags.rubric, MAX_TOML_BYTES, (bytes) => readRubric(bytes, examiner));
  const answers =
    flags.answers === undefined ? undefined : await loadAnswers(flags.answers, examiner);
  return { assignment, examiner, rubric, flags, answers, ownFlags: ownFlagsOf(assignment, flags) };
}

/** The flags that decide what is found of a student, but for the seed. A file is known by its name alone. */
export function flagsInWords({ assignment, flags, ownFlags }: Exam): string {
  const { timeout, build, run } = flags;
  const given = { timeout: timeout === assignment.timeout.usual ? undefined : timeout, build, run };
  return [
    ...Object.entries(given).flatMap(([name, value]) => (value ? `--${name} ${value}` : [])),
    ...ownFlags.map(({ flag, value }) =>
      value === true ? flag : `${flag} ${basename(`${value}`)}`,
    ),
  ].join(' ');
}

/** The bytes of an answers file, which a worker can be sent. Throws a `Failure` if it is not sound. */
export function loadAnswers(path: string, { readAnswers }: Examiner): Promise<Uint8Array> {
  return loadFile(path, MAX_TOML_BYTES, (bytes, remark) => {
    readAnswers?.(bytes, remark);
    return bytes;
  });
}

function ownFlagsOf(assignment: Assignment, flags: GradeFlags): OwnFlag[] {
  const given = new Map<string, string | boolean>(Object.entries(flags));
  return assignment.options().flatMap((option) => {
    const name = option.attributeName();
    const value = given.get(name);
    if (value === undefined) return [];
    const content = option.flags.endsWith('<file>') ? contentOf(String(value)) : undefined;
    return { flag: `--${option.name()}`, name, value, content };
  });
}

function contentOf(path: string): Buffer {
  try {
    return readFileSync(path);
  } catch (error) {
    throw cannotRead(path, error);
  }
}
