import { FileError, type Finding } from '@parlor/input';
import { MAX_TOML_BYTES, readToml, table, type Mend } from '@parlor/input/toml';
import { stringify } from 'smol-toml';
import { HouseRules, OUR_RULES } from './house-rules.js';
import { readSettings } from './read-settings.js';
import { settingsOf } from './settings.js';

/** The size of the largest house-rules file that is read. */
export const MAX_RULES_FILE_BYTES: number = MAX_TOML_BYTES;

const MAX_FAULTS = 20;

const MENDS: readonly Mend[] = [
  [
    /^\[/,
    'Write a heading as [score] or [fighters.Goblin], and quote a name that has a space or accent: [fighters."Blue Men"].',
  ],
  [/^[^=]*$/, 'Write each rule as key = value, and start any other line with #.'],
  [/^[^="']*\w\s+\w[^=]*=/, 'Write a key as one word, as in at_least = 1.'],
  [/=\s*\d+(,\d|[.\d]*\s*%)/, 'Write a number with a point and no sign, as in percent = 37.5.'],
  [
    /^/,
    'Give one value. Words and dice go in quotes, as in of = "damage" or attack = "2d6"; numbers, true and false do not.',
  ],
];

/** Reads the bytes of a house-rules file. Warnings go to `remark`. Throws a `FileError`. */
export function readRulesFile(
  bytes: Uint8Array,
  remark: (finding: Finding) => void = (): void => {},
): HouseRules {
  // To TOML, [Fighters.Imp] and [fighters.Orc] would be in two tables.
  const normalise = (line: string): string => line.replace(/^\[\s*fighters\b/i, '[fighters');
  const settings = readToml(bytes, { shape: table(), mends: MENDS, normalise });
  const { rules, findings } = readSettings(settings);
  const faults = findings.filter(({ severity }) => severity === 'error');
  if (faults.length > 0) throw new FileError(faults.slice(0, MAX_FAULTS));
  for (const finding of findings) remark(finding);
  return new HouseRules(settingsOf(rules));
}

const INTRODUCTION = `# House rules for Parlor's tournament. Whatever is left out is as in Parlor's own rules.
#   parlor tournament --rules THIS-FILE        plays under them
#   parlor tournament odds --rules THIS-FILE   shows who beats whom`;

const COMMENTS = new Map([
  ['first', 'coin (each fight), A, B, coin-once or alternate (A in odd rounds)'],
  ['win', 'more than loss'],
  ['percent', 'a number or dice; or instead, points = 3 or points = "1d6"'],
  ['points', 'a number or dice; or instead, percent = 50'],
  ['of', 'missing, damage (lost in this fight), current or maximum'],
  ['round', 'up or down'],
  ['at_least', 'points'],
  ['capped', 'false lets strength pass the maximum'],
  ['like', 'whose ability it has'],
]);

const NEW_TYPES = `# To add a type, take the # off lines like these. Its stats are those of the one that it
# is like, unless given. With no "like" it has no ability, and needs all four stats.
#
# [fighters.Shade]
# like = "Vampire"
# strength = 12`;

/** Rules as a commented file, which `readRulesFile` reads back. */
export function writeRulesFile(rules: HouseRules = OUR_RULES): string {
  const lines = stringify(rules.toJSON())
    .trim()
    .split('\n')
    .map((line) => {
      const comment = COMMENTS.get(line.split(' ', 1)[0] ?? '');
      return comment ? `${line.padEnd(20)}  # ${comment}` : line;
    });
  return `${INTRODUCTION}\n\n${lines.join('\n')}\n\n${NEW_TYPES}\n`;
}
