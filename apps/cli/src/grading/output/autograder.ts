// The autograder that Gradescope runs.
import { zipSync, type ZippableFile } from 'fflate';
import { existsSync, readdirSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { EXIT_CODE, Failure, quotePath } from '../../console/failure.js';
import { chooseSeed } from '../../console/seed.js';
import type { Exam } from '../exam.js';
import { writeRubric } from '../marks/rubric.js';
import { writeWhole } from './write-whole.js';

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
export async function writeAutograder(path: string, exam: Exam, home: string): Promise<string> {
  refuseToWriteOver(path);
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
  await writeWhole(path, zip);
  return `Wrote ${quotePath(path)}. Upload it under Configure Autograder, in a Gradescope programming assignment.`;
}

/** `--gradescope submissions.zip` is an easy slip. */
function refuseToWriteOver(path: string): void {
  if (!existsSync(path)) return;
  if (statSync(path).isFile() && readFileSync(path).includes(CARRIED_PARLOR)) return;
  throw new Failure(
    `Error: --gradescope: ${quotePath(path)} is there already, and is no autograder of Parlor’s. Name a new file to write.`,
    EXIT_CODE.badUsage,
  );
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
# Students' code runs as nobody, who must not read the rubric or write the results.
chmod go-rwx . ../results
# If Gradescope's time runs out, this is what the student reads.
echo '${JSON.stringify(UNFINISHED)}' > ../results/results.json
# The exit code is the student's verdict, and no fault of the autograder's.
node ${CARRIED_PARLOR} grade ${assignment.id} --one ../submission --rubric rubric.toml \\
  --gradescope-results ../results/results.json ${quoted.join(' ')} || true
`;
}
