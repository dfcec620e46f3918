import { createHash } from 'node:crypto';
import { statSync } from 'node:fs';
import type { Assignment, Rubric } from '../assignment.js';
import type { Computer } from '../build/builder.js';
import { toolsNamedIn, type Commands } from '../build/given-command.js';
import type { LockListener } from '../marks/lock.js';
import type { NoSandbox } from '../run/sandbox.js';

/** How a class is to be graded, with every file that was named read and found sound. */
export interface Options {
  readonly assignment: Assignment;
  /** With none, a folder keeps its own, and a new one gets the assignment's. The same goes for the seed. */
  readonly rubric?: Rubric;
  readonly seed?: number;
  readonly seedIfNew: number;
  readonly timeout: number;
  readonly commands: Commands;
  readonly ownFlags: readonly OwnFlag[];
  /** The answers file for the whole class. */
  readonly answers?: Uint8Array;
  /** Those of these that are not the usual ones, as they were typed. */
  readonly inWords: string;
  readonly jobs?: number;
}

/** One of an assignment's own flags. */
export interface OwnFlag {
  readonly flag: string;
  readonly name: string;
  readonly value: string | boolean;
  /** What is in the file that it names. */
  readonly content?: Buffer;
}

/** Whoever has asked for the grading. */
export interface Listener extends LockListener {
  readonly warn: (text: string) => void;
  readonly onProgress: (done: number, total: number) => void;
  /** Resolves only if students' code may be run all the same. */
  readonly onNoSandbox: (why: NoSandbox) => Promise<void>;
}

/** All that could change what is found of a student, but for their own files. Points cannot. */
export interface Settings extends Computer, Pick<Options, 'timeout' | 'commands' | 'ownFlags'> {
  readonly version: string;
  readonly assignment: string;
  readonly seed: number;
  readonly expected: Rubric['expected'];
}

/** Stands for some settings and one student's files. Folders of format 1 are read by it, so its recipe must stay. */
export function fingerprintOf(
  settings: Settings,
  filesDigest: string,
  answers: readonly Uint8Array[],
): string {
  const { version, assignment, seed, timeout, expected, commands, toolbox, sandbox } = settings;
  const flags = settings.ownFlags.map(({ flag, value, content }) => [
    flag,
    content?.toString('hex') ?? value,
  ]);
  // A script of the grader's may be mended between two runs.
  const edits = toolsNamedIn(commands)
    .map((path) => statSync(path))
    .filter((stats) => stats.isFile())
    .map(({ mtimeMs }) => mtimeMs);
  const parts = [
    [version, assignment, seed, timeout, expected, commands, toolbox, !!sandbox, flags],
    [edits, filesDigest, answers.map((bytes) => Buffer.from(bytes).toString('hex'))],
  ];
  return createHash('sha256').update(JSON.stringify(parts)).digest('hex');
}
