// Gradescope: the autograder that it runs, its limits, and the results that it reads.
import { labelOf, type Verdict } from '@parlor/checks';
import { listWords, quotePath } from '@parlor/input';
import { zipSync, type ZippableFile } from 'fflate';
import { existsSync, readdirSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import type { Assignment, Rubric } from '../assignment.js';
import type { Limits } from '../build/builder.js';
import { partsOf, type Mark, type MarkSheet } from '../marks/mark.js';
import { writeWhole } from '../marks/write-whole.js';
import { GradingError, UsageError } from '../support/errors.js';
import { printRubric } from './printed-rubric.js';
import { describeSkipped, evidenceFor, safeLines } from './words.js';

/** By default it gives 0 after 10 minutes, and has 768 MB, of which Parlor needs its share. */
export const GRADESCOPE_LIMITS: Limits = { minutes: 8, mebibytes: { build: 512, program: 512 } };

/** What every student is to be graded with. */
interface Autograder {
  readonly assignment: Assignment;
  readonly rubric: Rubric;
  /** Flags of `parlor grade`, by name, and the assignment's own. */
  readonly given: Readonly<Record<string, string | number | undefined>>;
  readonly ownFlags: readonly { flag: string; name: string; value: unknown; content?: Buffer }[];
}

const CARRIED_PARLOR = 'parlor/bin/parlor.cjs';
const UNIX = 3;
const MODES = { script: 0o100755, file: 0o100644 } as const;

const UNFINISHED = {
  score: 0,
  output: 'This is not your mark: grading did not finish, and a person must look.',
};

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
export async function writeAutograder(
  path: string,
  autograder: Autograder,
  home: string,
): Promise<string> {
  refuseToWriteOver(path);
  const named = autograder.ownFlags.flatMap(({ name, content }) =>
    content ? [[`${name}.toml`, content] as const] : [],
  );
  const files = [
    ['rubric.toml', printRubric(autograder.rubric, autograder.assignment)] as const,
    ...named,
    ...parlorFiles(home),
  ];
  const zip = zipSync(
    Object.fromEntries([
      entry('setup.sh', SETUP, MODES.script),
      entry('run_autograder', runScript(autograder), MODES.script),
      ...files.map(([name, content]) => entry(name, content, MODES.file)),
    ]),
  );
  await writeWhole(path, zip);
  return `Wrote ${quotePath(path)}. Upload it under Configure Autograder, in a Gradescope programming assignment.`;
}

/** `--gradescope submissions.zip` is an easy slip. */
function refuseToWriteOver(path: string): void {
  if (!existsSync(path)) return;
  if (statSync(path).isFile() && readFileSync(path).includes(CARRIED_PARLOR)) return;
  throw new UsageError(
    `--gradescope: ${quotePath(path)} is there already, and is no autograder of Parlor’s. Name a new file to write.`,
  );
}

function entry(name: string, content: string | Uint8Array, mode: number): [string, ZippableFile] {
  return [name, [Buffer.from(content), { os: UNIX, attrs: mode * 2 ** 16 }]];
}

function parlorFiles(home: string): (readonly [string, Buffer])[] {
  const dist = fileURLToPath(new URL('..', home));
  if (!existsSync(join(dist, 'bin/parlor.cjs')))
    throw new GradingError(
      'An autograder carries a built Parlor. Run "npm run build", and use that.',
    );
  const names = [
    'cards.dat',
    'THIRD-PARTY-NOTICES.txt',
    ...readdirSync(join(dist, 'bin')).map((name) => `bin/${name}`),
  ];
  return names.map((name) => [`parlor/${name}`, readFileSync(join(dist, name))]);
}

function runScript({ assignment, given, ownFlags }: Autograder): string {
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
# Students' code runs as nobody, who must not read the rubric or write the results.
chmod go-rwx . ../results
# If Gradescope's time runs out, this is what the student reads.
echo '${JSON.stringify(UNFINISHED)}' > ../results/results.json
# The exit code is the student's verdict, and no fault of the autograder's.
node ${CARRIED_PARLOR} grade ${assignment.id} --one ../submission --rubric rubric.toml \\
  --gradescope-results ../results/results.json ${quoted.join(' ')} || true
`;
}

/** It has no blank mark. A check that could not be told is left out of the score, and of what that is out of. */
export function writeResults(path: string, mark: Mark, sheet: MarkSheet): Promise<void> {
  const tests = mark.items.flatMap(({ name, kind, worth, points }) => {
    const given = mark.checks.find(({ id }) => id === name);
    if (kind === 'part' || (!given && worth === 0)) return [];
    const check = given ?? { id: name, ...notRun(mark) };
    const [told = check] = evidenceFor([check], mark, sheet);
    const output = safeLines([told.reason, told.evidence].join('\n').trim());
    // With points to be had and none given, it would show as failed.
    if (points === null || check.result === 'cannot-tell')
      return { name: `${name}: ${worth} points, for a person to mark`, output };
    const isPass = check.result === 'pass';
    return {
      name: isPass && check.after ? `${name} (${labelOf(check)})` : name,
      score: points,
      max_score: worth,
      status: isPass ? 'passed' : 'failed',
      output,
    };
  });
  const sumOf = (key: 'score' | 'max_score'): number =>
    Number(tests.reduce((sum, test) => sum + (test[key] ?? 0), 0).toFixed(6));
  const [score, told] = [sumOf('score'), sumOf('max_score')];
  const soFar = `This is not your mark. You have ${score} of the ${told} points that could be checked. The other ${mark.outOf - told} are not lost: a person must look.`;
  const parts = partsOf(mark).map(({ name, worth }) => `${name} (${worth})`);
  const byHand = `The checks give ${score} of ${told}. A person will mark ${listWords(parts, 'and')}.`;
  const lines = [
    ...(mark.points === null ? [soFar] : []),
    ...(parts.length > 0 ? [byHand] : []),
    ...mark.notes.map((note) => `Note: ${note}`),
    ...describeSkipped(mark.skipped).map((line) => `Not used: ${line}`),
    sheet.notChecked,
  ];
  const formats = { output_format: 'text', test_output_format: 'text' };
  return writeWhole(
    path,
    JSON.stringify({ score, output: safeLines(lines.join('\n')), ...formats, tests }),
  );
}

/** With no program, each check goes as the build did. With one, it is a check that does not apply. */
function notRun({ checks: [build] }: Mark): Omit<Verdict, 'id'> {
  const reason = `It was not run, as ${build?.result === 'pass' ? 'it does not apply' : 'there was no program'}.`;
  return { result: build?.result ?? 'cannot-tell', reason, evidence: '' };
}
