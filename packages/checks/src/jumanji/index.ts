import type { Finding } from '@parlor/input';
import { Answers } from '../conversation/answers.js';
import { MEANINGS } from './vocabulary.js';

export { checkJumanji } from './check.js';

/** Reads an answers file. Throws a `FileError`. */
export function readJumanjiAnswers(bytes: Uint8Array, remark: (finding: Finding) => void): Answers {
  return Answers.read(bytes, MEANINGS, remark);
}
