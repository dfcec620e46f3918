import { checkVisible, listWords, refusalOf } from '@parlor/input';
import {
  FIGHTER_TYPES,
  MAX_LINEUP_FILE_BYTES,
  MAX_RULES_FILE_BYTES,
  nameFighters,
  readLineupFileUnder,
  readRulesFile,
  tournamentGame,
  writeLineupFile,
  writeRulesFile,
  type HouseRules,
} from '@parlor/tournament';
import { download } from '../shell/download.js';
import { countOf, type FileType } from '../shell/files.js';
import { showNotice } from '../shell/notice.js';
import type { Keeper, TextFile } from '../shell/shelf/shelf.js';
import { current, currentScreen } from './current.js';
import { draft, LINEUPS_KIND } from './draft.js';
import { namesWaiting } from './house-rules/edits.js';
import { withoutDefaultNames } from './names.js';
import { describeSizes, readSetup, summarizeSetup, under, type Setup } from './setup.js';

export const LINEUP_FILE: FileType = {
  name: 'lineups',
  maxBytes: MAX_LINEUP_FILE_BYTES,
  likeness: countOf([...FIGHTER_TYPES, 'Harry', 'team', 'type']),
  load(bytes, remark, name) {
    const rules = draft.rules.value;
    const setup = {
      entries: withoutDefaultNames(readLineupFileUnder(rules, bytes, remark)),
      rules,
    };
    openInBuilder(() => draft.open(setup));
    return { lines: [`Loaded ${name}: ${describeSizes(setup)}.`], isBrief: true };
  },
};

const LOOKS_LIKE_RULES =
  /^\W*(\[\s*(score|recovery|fighters?)\b|(first|win|percent|points|score|recovery|fighters)\s*[=.]|house rules)/im;

export const RULES_FILE: FileType = {
  name: 'house rules',
  maxBytes: MAX_RULES_FILE_BYTES,
  likeness: (start, name) => (/\.toml$/i.test(name) || LOOKS_LIKE_RULES.test(start) ? Infinity : 0),
  takesBlank: true,
  load(bytes, remark, name) {
    const setup = under(readRulesFile(bytes, remark), draft.setup.value);
    const types = new Set(draft.entries.value.map(({ type }) => type));
    const gone = [...types].filter((type) => !setup.rules.types.includes(type));
    openInBuilder(() => draft.open(setup));
    const warning = `They have no ${listWords(gone)}, so those fighters have left the lineups.`;
    return {
      lines: [
        `Loaded the rules in ${name}. The lineups and rules from before are in Your games.`,
        ...(gone.length > 0 ? [warning] : []),
      ],
      isBrief: gone.length === 0,
    };
  },
};

/** Sets of lineups, each with its rules, as items of the shelf. */
export const LINEUPS: Keeper = {
  id: LINEUPS_KIND,
  summarize: (text) => summarizeSetup(readSetup(text)),
  summarizesQuickly: true,
  toFile(text) {
    const setup = readSetup(text);
    return {
      ...lineupFile(setup),
      ...(!setup.rules.areOurs && { companion: rulesFile(setup.rules) }),
    };
  },
  reopen: (item) => openInBuilder(() => draft.reopen(item)),
  leave(item) {
    if (item === draft.bookmark.id) draft.begin();
  },
};

/** Before the fights there is no game to save, so the draft goes in a lineup file. */
export function saveLineups(): void {
  const file = lineupFile(draft.setup.value);
  if (file.fault)
    return showNotice({
      isError: true,
      lines: [`Error: ${file.fault} Mend that first, or the file would not open.`],
    });
  download(file);
  const isAll = draft.rules.value.areOurs;
  const rest = isAll
    ? 'Open reads them again.'
    : 'The house rules have a file of their own: press Save rules.';
  showNotice({ lines: [`Saved the lineups. ${rest}`], isBrief: isAll });
}

export function saveRules(): void {
  download(rulesFile(draft.rules.value));
  const leftOut = namesWaiting('and');
  const saved = leftOut ? `Saved the rules, without your ${leftOut}.` : 'Saved the rules.';
  showNotice({ lines: [`${saved} Open reads them again.`], isBrief: !leftOut });
}

function lineupFile({ entries }: Setup): TextFile {
  // Only the names and the teams' sizes can be at fault, so any one type will do.
  const lineup = entries.map((entry) => ({ ...entry, type: 'Vampire' }));
  const fault = refusalOf(() =>
    tournamentGame.parseOptions({ lineup: nameFighters(lineup, checkVisible) }),
  );
  return { name: 'lineups.csv', text: writeLineupFile(entries), fault };
}

function rulesFile(rules: HouseRules): TextFile {
  return { name: 'house-rules.toml', text: writeRulesFile(rules) };
}

function openInBuilder(open: () => void): void {
  open();
  if (currentScreen() !== 'builder') current.begin({});
}
