import { MAX_ANSWERS_FILE_BYTES } from '@parlor/checks';
import { checkJumanji, readJumanjiAnswers } from '@parlor/checks/jumanji';
import { loadFile } from '../../console/load-file.js';
import type { Output } from '../../console/output.js';
import type { CheckFlags } from '../../grading/checking/command.js';
import type { Program } from '../../grading/running/program.js';
import { runCheck } from '../../grading/checking/report.js';
import { runnerOf } from '../../grading/running/runner.js';

/** `parlor jumanji check`. */
export async function check(program: Program, flags: CheckFlags, output: Output): Promise<void> {
  const answers =
    flags.answers === undefined
      ? undefined
      : await loadFile(flags.answers, MAX_ANSWERS_FILE_BYTES, readJumanjiAnswers);
  await runCheck(
    (options) => checkJumanji(runnerOf(program), options),
    { ...flags, answers },
    output,
  );
}
