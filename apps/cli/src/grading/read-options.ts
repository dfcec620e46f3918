import { readRubric, type Options, type OwnFlag } from '@parlor/grader';
import { MAX_TOML_BYTES } from '@parlor/input/toml';
import { basename } from 'node:path';
import { loadFile } from '../console/load-file.js';
import { chooseSeed } from '../console/seed.js';
import type { CheckFlags, GradeFlags } from './flags.js';
import type { AssignmentListing } from './listing.js';

/** Reads every file that the flags name, so that a fault in one is found before any student is run. */
export async function readOptions(listing: AssignmentListing, flags: GradeFlags): Promise<Options> {
  const { seed, timeout, build, run, jobs } = flags;
  const assignment = await listing.load(flags);
  const rubric = await readIfNamed(flags.rubric, (bytes) => readRubric(bytes, assignment));
  const answers = await readIfNamed(flags.answers, (bytes, remark) => {
    assignment.checker.readAnswers?.(bytes, remark);
    return bytes;
  });
  const ownFlags = await ownFlagsOf(listing, flags);
  const unusual = { timeout: timeout !== listing.timeout.usual && timeout, build, run };
  const inWords = [
    ...Object.entries(unusual).flatMap(([name, value]) => (value ? `--${name} ${value}` : [])),
    ...ownFlags.map(({ flag, value }) =>
      value === true ? flag : `${flag} ${basename(`${value}`)}`,
    ),
  ].join(' ');
  const seedIfNew = chooseSeed(undefined);
  return {
    assignment,
    rubric,
    seed,
    seedIfNew,
    timeout,
    commands: { build, run },
    ownFlags,
    answers,
    inWords,
    jobs,
  };
}

async function readIfNamed<Content>(
  path: string | undefined,
  read: Parameters<typeof loadFile<Content>>[2],
): Promise<Content | undefined> {
  return path === undefined ? undefined : loadFile(path, MAX_TOML_BYTES, read);
}

async function ownFlagsOf({ options }: AssignmentListing, flags: CheckFlags): Promise<OwnFlag[]> {
  const given = new Map<string, string | boolean>(Object.entries(flags));
  const ownFlags: OwnFlag[] = [];
  for (const option of options()) {
    const [name, flag] = [option.attributeName(), `--${option.name()}`];
    const value = given.get(name);
    if (value === undefined) continue;
    const path = option.flags.endsWith('<file>') ? String(value) : undefined;
    ownFlags.push({ flag, name, value, content: await readIfNamed(path, (it) => Buffer.from(it)) });
  }
  return ownFlags;
}
