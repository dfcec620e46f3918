import { MAX_ANSWERS_FILE_BYTES } from '@parlor/checks';
import { checkTournament, readTournamentAnswers } from '@parlor/checks/tournament';
import { loadFile } from '../../console/load-file.js';
import type { Output } from '../../console/output.js';
import type { CheckFlags } from '../../grading/checking/command.js';
import type { Program } from '../../grading/running/program.js';
import { runCheck } from '../../grading/checking/report.js';
import { runnerOf } from '../../grading/running/runner.js';
import { loadRules, type RulesFlags } from './rules.js';

export interface TournamentCheckFlags extends CheckFlags, RulesFlags {
  readonly rates?: boolean;
}

/** `parlor tournament check`. */
export async function check(
  program: Program,
  flags: TournamentCheckFlags,
  output: Output,
): Promise<void> {
  const rules = await loadRules(flags);
  const answers =
    flags.answers === undefined
      ? undefined
      : await loadFile(flags.answers, MAX_ANSWERS_FILE_BYTES, (...file) =>
          readTournamentAnswers(...file, rules.types),
        );
  await runCheck(
    (options) => checkTournament(runnerOf(program), { ...options, rules, rates: flags.rates }),
    { ...flags, answers },
    output,
  );
}
