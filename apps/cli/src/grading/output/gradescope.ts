// The autograder that Gradescope runs, and the results that it reads.
import type { Check } from '@parlor/checks';
import { zipSync, type ZippableFile } from 'fflate';
import { existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { Failure, quotePath, reasonFor } from '../../console/failure.js';
import { chooseSeed } from '../../console/seed.js';
import type { Exam } from '../exam.js';
import type { MarkSheet } from '../marks/mark-sheet.js';
import type { Mark } from '../marks/mark.js';
import { writeRubric } from '../marks/rubric.js';
import { describeSkipped, safeLines } from './words.js';

const UNIX = 3;
const MODES = { script: 0o100755, file: 0o100644 } as const;

const SETUP = `#!/usr/bin/env bash
# Installs what is missing of the compilers, and of a Node that is new enough for Parlor.
set -euo pipefail
missing=()
for need in g++=g++ make=make javac=default-jdk-headless python3=python3 curl=curl; do
  command -v "\${need%=*}" >/dev/null || missing+=("\${need#*=}")
done
if ((\${#missing[@]})); then
  apt-get update
  DEBIAN_FRONTEND=noninteractive apt-get install -y ca-certificates "\${missing[@]}"
fi
if ! node -e 'process.exit(process.features.require_module ? 0 : 1)' 2>/dev/null; then
  machine=$(uname -m | sed 's/x86_64/x64/; s/aarch64/arm64/')
  curl -fsSL "https://nodejs.org/dist/${process.version}/node-${process.version}-linux-$machine.tar.gz" |
    tar -xz -C /usr/local --strip-components=1
fi
`;

/** Writes an autograder that carries this Parlor, whose modules are beside `home`. Gives what to tell the user. */
export function writeAutograder(path: string, exam: Exam, home: string): string {
  const named = exam.ownFlags.flatMap(({ name, content }) =>
    content ? [[`${name}.toml`, content] as const] : [],
  );
  const files = [
    ['rubric.toml', writeRubric(exam.rubric)] as const,
    ...named,
    ...parlorFiles(home),
  ];
  const zip = zipSync(
    Object.fromEntries([
      entry('setup.sh', SETUP, MODES.script),
      entry('run_autograder', runScript(exam), MODES.script),
      ...files.map(([name, content]) => entry(name, content, MODES.file)),
    ]),
  );
  write(path, zip);
  return `Wrote ${quotePath(path)}. Upload it under Configure Autograder, in a Gradescope programming assignment.`;
}

function entry(name: string, content: string | Uint8Array, mode: number): [string, ZippableFile] {
  return [name, [Buffer.from(content), { os: UNIX, attrs: mode * 2 ** 16 }]];
}

function parlorFiles(home: string): (readonly [string, Buffer])[] {
  const dist = fileURLToPath(new URL('..', home));
  if (!existsSync(join(dist, 'bin/parlor.cjs')))
    throw new Failure(
      'Error: An autograder carries a built Parlor. Run "npm run build", and use that.',
    );
  const names = [
    'cards.dat',
    'THIRD-PARTY-NOTICES.txt',
    ...readdirSync(join(dist, 'bin')).map((name) => `bin/${name}`),
  ];
  return names.map((name) => [`parlor/${name}`, readFileSync(join(dist, name))]);
}

function runScript({ assignment, flags, ownFlags }: Exam): string {
  const given = {
    seed: chooseSeed(flags.seed),
    timeout: flags.timeout,
    build: flags.build,
    run: flags.run,
  };
  const words = [
    ...Object.entries(given).flatMap(([name, value]) =>
      value === undefined ? [] : `--${name}=${value}`,
    ),
    ...ownFlags.map(({ flag, name, value, content }) =>
      value === true ? flag : `${flag}=${content ? `${name}.toml` : String(value)}`,
    ),
  ];
  const quoted = words.map((word) => `'${word.replaceAll("'", String.raw`'\''`)}'`);
  return `#!/usr/bin/env bash
set -eu
# Gradescope runs a copy of this script from the folder above source/.
cd "$(dirname "$0")"
[ ! -d source ] || cd source
rm -f ../results/results.json
# The exit code is the student's verdict, so only the results tell whether all went well.
node parlor/bin/parlor.cjs grade ${assignment.id} --one ../submission --rubric rubric.toml \\
  --gradescope-results ../results/results.json ${quoted.join(' ')} || test -s ../results/results.json
`;
}

/** A check that could not be told gets no score, and the whole says that it is not final. */
export function writeResults(path: string, mark: Mark, { exam }: MarkSheet): void {
  const tests = Object.entries(exam.rubric.points).map(([name, worth]) => {
    const check = mark.checks.find(({ id }) => id === name) ?? notRun(mark);
    const output = safeLines([check.reason, check.evidence].join('\n').trim());
    if (check.result === 'cannot-tell')
      return { name, max_score: worth, output: `Cannot tell. ${output}` };
    const isPass = check.result === 'pass';
    return {
      name,
      score: isPass ? worth : 0,
      max_score: worth,
      status: isPass ? 'passed' : 'failed',
      output,
    };
  });
  const lines = [
    ...(mark.points === null
      ? ['This is not your mark: some checks could not be told, and a person must look.']
      : []),
    ...mark.notes.map((note) => `Note: ${note}`),
    ...describeSkipped(mark.skipped).map((line) => `Not used: ${line}`),
  ];
  const score = mark.points ?? tests.reduce((sum, test) => sum + (test.score ?? 0), 0);
  const formats = { output_format: 'text', test_output_format: 'text' };
  write(path, JSON.stringify({ score, output: safeLines(lines.join('\n')), ...formats, tests }));
}

function notRun({ points }: Mark): Omit<Check, 'id'> {
  const reason = 'It was not run, as there was no program.';
  return { result: points === null ? 'cannot-tell' : 'fail', reason, evidence: '' };
}

function write(path: string, content: string | Uint8Array): void {
  try {
    mkdirSync(dirname(path), { recursive: true });
    writeFileSync(path, content);
  } catch (error) {
    throw new Failure(`Error: Cannot write ${quotePath(path)}: ${reasonFor(error)}.`);
  }
}
