import { fixedPartsOf } from './made-up-words.js';
import { ANY_OTHER, lastMenuIn, type Option } from './menu.js';
import { plain } from './phrases.js';
import { Y_OR_N } from './vocabulary.js';

/** A question is near the end of what a program prints. A menu with stats may be this long. */
const MOST_LINES = 60;
const LONGEST_LINE = 400;
/** How far from the end, or above its menu, a question's words may be. */
const REACH = 6;

const BORDER = /^[\s*|#=~+_\u2500-\u259f•>-]+|[\s*|#=~+_\u2500-\u259f]+$/g;
const SENTENCE_END = /(?<=[\p{L})\]][.!?]|[?!])\s+(?=\S)/u;
/** Where a sentence runs on to the next line. */
const BROKEN_SENTENCE = /(?<=^\p{Lu}.*[\p{L},])\n(?=\p{Ll}.*\?$)/gmu;

/** Some of a program's words: as it printed them, and in their `plain` form. */
export interface Words {
  readonly raw: string;
  readonly text: string;
}

export interface Choice extends Words {
  readonly key: string;
}

/** What a program has printed since it was last answered, read from the bottom up. */
export class Screen {
  /** Top first, without blank lines or borders. */
  readonly lines: readonly string[];
  /** The last menu, however far up it is. */
  readonly menu: readonly Choice[];
  /** The sentences below that menu, or all if it has none. The last one comes first. */
  readonly below: readonly Words[];
  /** The sentences just above it, the nearest first. */
  readonly above: readonly Words[];
  /** Whether the menu is near enough to the end to be what is asked. */
  readonly endsInMenu: boolean;

  /** `reword` gives the usual words for a line that an answers file explains. */
  constructor(said: string, reword: (line: string) => string | undefined) {
    this.lines = linesOf(said);
    const options = lastMenuIn(this.lines);
    this.menu = options.map(({ key, label }) => {
      const raw = label.split(SENTENCE_END)[0] ?? '';
      return {
        key,
        raw,
        text: plain(reword(label) ?? (key.length > 2 && key !== ANY_OTHER ? `${key} ${raw}` : raw)),
      };
    });

    const sentencesIn = (lines: readonly string[]): Words[] =>
      lines
        .slice(-REACH)
        .join('\n')
        .replace(BROKEN_SENTENCE, ' ')
        .split('\n')
        .flatMap((line) => {
          const usual = reword(line);
          if (usual !== undefined) return { raw: line, text: plain(usual) };
          return line.split(SENTENCE_END).map((raw) => ({ raw, text: plain(raw) }));
        })
        .filter(({ text }) => text.trim() !== '')
        .reverse();
    const { above, below } = around(options, this.lines);
    [this.above, this.below] = [sentencesIn(above), sentencesIn(below)];
    this.endsInMenu =
      options.length > 0 &&
      below.length <= REACH &&
      !this.below.some(({ text }) => Y_OR_N.test(text));
  }

  /** The sentences that may hold the question, the last first. */
  get sentences(): readonly Words[] {
    return this.endsInMenu ? [...this.below, ...this.above] : this.below;
  }

  /** What stays the same of its last line, from one asking to the next. */
  get prompt(): string {
    return fixedPartsOf(this.lines.at(-1) ?? '').join();
  }

  /** The options of the menu that is being asked, if one is. */
  get choices(): readonly Choice[] {
    return this.endsInMenu ? this.menu : [];
  }
}

export function linesOf(said: string): string[] {
  return said
    .slice(-MOST_LINES * LONGEST_LINE)
    .split(/[\r\n]+/)
    .slice(-2 * MOST_LINES)
    .map((line) => line.slice(-LONGEST_LINE).replace(BORDER, ''))
    .filter((line) => /[\p{L}\d]/u.test(line))
    .slice(-MOST_LINES);
}

/** A menu on one line shares it with the text before and after it. */
function around(
  options: readonly Option[],
  lines: readonly string[],
): { above: readonly string[]; below: readonly string[] } {
  const [first, last] = [options[0], options.at(-1)];
  if (!first || !last) return { above: [], below: lines };
  const after = last.label.split(SENTENCE_END).slice(1).join(' ');
  return {
    above: [...lines.slice(0, first.line), lines[first.line]?.slice(0, first.column) ?? ''],
    below: [...(after ? [after] : []), ...lines.slice(last.line + 1)],
  };
}
