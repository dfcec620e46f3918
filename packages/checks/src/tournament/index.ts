import type { Finding } from '@parlor/input';
import { Answers } from '../conversation/answers.js';
import { MEANINGS } from './vocabulary.js';

export { checkTournament } from './check.js';

/** Reads an answers file. A menu's option may also be said to mean one of the `types`. */
export function readTournamentAnswers(
  bytes: Uint8Array,
  remark: (finding: Finding) => void,
  types: readonly string[],
): Answers {
  return Answers.read(
    bytes,
    { ...Object.fromEntries(types.map((type) => [type, type])), ...MEANINGS },
    remark,
  );
}
