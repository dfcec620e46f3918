import spawn from 'cross-spawn';
import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { ROOT } from '../repository.js';

/** One test of a run. Its name starts with those of the groups that it is in. */
export interface TestResult {
  readonly fullName: string;
  readonly status: string;
}

interface VitestReport {
  readonly testResults: readonly {
    readonly name: string;
    readonly message: string;
    readonly assertionResults: readonly TestResult[];
  }[];
}

/** Runs the tests in these folders now. */
export function runTests(folders: readonly string[]): TestResult[] {
  const scratch = mkdtempSync(join(tmpdir(), 'parlor-tests-'));
  try {
    const file = join(scratch, 'report.json');
    spawn.sync('vitest', ['run', '--reporter=json', `--outputFile=${file}`, ...folders], {
      cwd: ROOT,
    });
    const { testResults } = JSON.parse(readFileSync(file, 'utf8')) as VitestReport;
    const broken = testResults.find(({ assertionResults }) => assertionResults.length === 0);
    if (broken) throw new Error(`${broken.name} ran no tests. ${broken.message}`);
    return testResults.flatMap(({ assertionResults }) => assertionResults);
  } finally {
    rmSync(scratch, { recursive: true });
  }
}

/** How the tests whose names hold any of `phrases` went. A phrase that finds no test is an error. */
export function describeResult(phrases: readonly string[], results: readonly TestResult[]): string {
  const stale = phrases.find(
    (phrase) => !results.some(({ fullName }) => fullName.includes(phrase)),
  );
  if (stale !== undefined)
    throw new Error(`The test plan names "${stale}", and no test has that name.`);
  const tests = results.filter(({ fullName }) =>
    phrases.some((phrase) => fullName.includes(phrase)),
  );
  const passed = tests.filter(({ status }) => status === 'passed').length;
  if (passed < tests.length) return `FAILED ${tests.length - passed} of ${tests.length}`;
  return `Passed ${passed} of ${tests.length}`;
}
