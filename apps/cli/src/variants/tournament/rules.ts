import {
  HouseRules,
  MAX_RULES_FILE_BYTES,
  readFirstRule,
  readRulesFile,
  writeRulesFile,
} from '@parlor/tournament';
import { readFlag } from '../../console/commands/flags.js';
import { loadFile } from '../../console/load-file.js';
import type { Output } from '../../console/output.js';

/** The flags that choose the rules. */
export interface RulesFlags {
  readonly rules?: string;
  readonly first?: string;
}

/** Reads `--rules`, and `--first`, which wins over it. */
export async function loadRules(flags: RulesFlags): Promise<HouseRules> {
  const first = readFlag('--first', flags.first, readFirstRule);
  const rules =
    flags.rules === undefined
      ? new HouseRules()
      : await loadFile(flags.rules, MAX_RULES_FILE_BYTES, readRulesFile);
  return first ? new HouseRules({ ...rules.toJSON(), first }) : rules;
}

/** `parlor tournament rules`. */
export function printRules(output: Output): Promise<void> {
  return output.write(writeRulesFile());
}
