import { plain } from './phrases.js';
import { EXIT, FIGURE } from './vocabulary.js';

/** One entry of a menu: what to type, and what it is called. */
export interface Option {
  readonly key: string;
  readonly label: string;
  /** Its line's index, and where in that line its text starts. */
  readonly line: number;
  readonly column: number;
}

/** The key of "anything else to quit". */
export const ANY_OTHER: string = 'any other';

/** A menu within so many lines of the end is what a last "press 1" refers to. */
const LONE_REACH = 4;

const KEY = String.raw`["'‘“]?(?<key>\d{1,2}|[a-z])["'’”]?`;
const VERB = String.raw`(?:press|enter|type|input|hit|select|choose|push)\s+(?:(?:an?|the)\s+)?(?:(?:letter|number|key|option)\s+)?`;
const STARTS_WITH_VERB = new RegExp(`^${VERB}`, 'i');
const START = String.raw`(?<![\p{L}\d.'’#/-])`;
const pattern = (...forms: readonly string[]): RegExp[] =>
  forms.map((form) => new RegExp(form, 'giu'));

/** These mark an option wherever they stand: "[1] Play", "(P)lay", "press 1 to play". */
const CLEAR_KEYS = pattern(
  String.raw`${START}(?:${VERB})?["'‘“](?<key>\p{L}{2,12})["'’”]\s+(?:for|to)\s+(?=\p{L})`,
  String.raw`${START}(?:${VERB})?[[(<{]\s?${KEY}\s?[\])>}][-.:=)>\s]*(?:(?:for|to)\s+)?(?=["'\p{L}])`,
  String.raw`${START}${VERB}${KEY}\s*(?:(?:for|to|if)\b|[-:=]+)\s*(?=\p{L})`,
  String.raw`\b(?:(?:press|enter|hit)\s+)?(?:any\s+other\s+\p{L}+|anything\s+else)\s+(?:(?:for|to|will)\s+|(?=quits|exits|ends|leaves|stops|skips))`,
);
/** These may be chance, as in "Team 1: Bob", so they must start their line or come in twos. */
const LIKELY_KEYS = pattern(
  String.raw`${START}(?:(?:option|choice)\s+|#)?${KEY}\s*(?:[.):=\]|>–—→]|-)[-.):=>\s]*(?=["'\p{L}])`,
  String.raw`${START}${KEY}\s+(?:for|to)\s+(?=\p{L})`,
  String.raw`^(?<key>\d|[a-z](?=\t|\s\s))\s+(?=\p{L})`,
  String.raw`(?<=[/|,;] ?|  )(?<key>\d) (?=\p{L})`,
);
/** "Play (1)", "Play ..... 1", "To play, press 1", "Play is 1". */
const TRAILING_KEYS = pattern(
  String.raw`[[(<]\s?(?:${VERB})?${KEY}\s?[\])>](?!\p{L})`,
  String.raw`(?:(?<![\d.-] ?)[-=:.>]+\s*|\b${VERB}|\bis\s+(?=\d)|\s\s)${KEY}(?=\s*(?:[,;|)\]]|[.:?]?\s*$|\bor\b|\s\s))`,
);

/** Of the next label, as Blue is in "(R)eptile  Blue (M)en". */
const FIRST_WORD = /(?<= {2}|, )\p{L}+ $/u;

interface Marker {
  readonly key: string;
  readonly start: number;
  readonly end: number;
}

/** The last menu in these lines, top first. Empty if there is none. */
export function lastMenuIn(lines: readonly string[]): Option[] {
  const [keysFirst, keysLast] = [keyFirstOptions, keyLastOptions].map((read) =>
    lastRun(lines.flatMap(read)),
  ) as [Option[], Option[]];
  const [one, other] = [keysFirst.at(-1)?.line ?? -1, keysLast.at(-1)?.line ?? -1];
  const onLastLine = (options: Option[]): number =>
    options.filter(({ line }) => line === one).length;
  // "Play (1), Exit (2)" can be read either way, but only one way finds both options.
  const menu =
    other > one || (other === one && onLastLine(keysLast) > onLastLine(keysFirst))
      ? keysLast
      : keysFirst;
  return Math.max(one, other) >= lines.length - LONE_REACH && menu.length > 0
    ? menu
    : (loneOffer(lines) ?? menu);
}

/** "Press 1 to see the losers" is a menu whose other option is to say no. */
function loneOffer(lines: readonly string[]): Option[] | undefined {
  const line = lines.findLastIndex((text) => STARTS_WITH_VERB.test(text));
  const [offer] = line >= lines.length - 2 ? keyFirstOptions(lines[line] ?? '', line) : [];
  // A way out may be offered at any prompt, and is not its question.
  if (!offer || offer.key === ANY_OTHER || EXIT.test(plain(offer.label))) return undefined;
  return [offer, { ...offer, key: ANY_OTHER, label: 'no' }];
}

function keyFirstOptions(text: string, line: number): Option[] {
  const clear = markersIn(text, CLEAR_KEYS);
  const all = apart([...clear, ...markersIn(text, LIKELY_KEYS)]);
  const inTwos = all.filter((marker, at) =>
    all.some((other, to) => to !== at && isNext(marker, other)),
  );
  const markers = all.filter(
    (marker) =>
      marker.start === 0 ||
      inTwos.includes(marker) ||
      clear.some(({ start }) => start === marker.start),
  );
  return markers.map(({ key, start, end }, at) => {
    const rest = text.slice(end, markers[at + 1]?.start);
    // In "(P)lay", the key is the label's first letter.
    const isGlued = /\p{L}[\])>]$/u.test(text.slice(start, end)) && /^\p{Ll}/u.test(rest);
    const [before = ''] = isGlued ? (FIRST_WORD.exec(text.slice(0, start)) ?? []) : [];
    const own = at + 1 < markers.length ? rest.replace(FIRST_WORD, '') : rest;
    return { key, label: before + (isGlued ? key : '') + own, line, column: start };
  });
}

function keyLastOptions(text: string, line: number): Option[] {
  const markers = markersIn(text, TRAILING_KEYS);
  return markers.flatMap(({ key, start }, at) => {
    const before = text.slice(markers[at - 1]?.end ?? 0, start);
    const label = at === 0 ? before.replace(/^.*[?:]\s+(?=\S)/, '') : before;
    return /\p{L}/u.test(label) && !FIGURE.test(plain(label))
      ? { key, label, line, column: start - label.length }
      : [];
  });
}

function markersIn(text: string, patterns: readonly RegExp[]): Marker[] {
  // Most lines match nothing, and `search` finds that out much sooner than `matchAll`.
  const matches = patterns.flatMap((form) =>
    text.search(form) === -1 ? [] : [...text.matchAll(form)],
  );
  return apart(
    matches.map(({ 0: whole, index, groups }) => ({
      key: groups?.key ?? ANY_OTHER,
      start: index,
      end: index + whole.length,
    })),
  );
}

/** Left to right. Of two that overlap, the one that starts first. */
function apart(markers: readonly Marker[]): Marker[] {
  const kept: Marker[] = [];
  for (const marker of markers.toSorted((one, other) => one.start - other.start))
    if (marker.start >= (kept.at(-1)?.end ?? 0)) kept.push(marker);
  return kept;
}

/** Whether two keys could be in one menu. */
function isNext({ key: one }: Marker, { key: other }: Marker): boolean {
  if (isNumber(one) && isNumber(other)) return Math.abs(Number(one) - Number(other)) === 1;
  return !isNumber(one) && !isNumber(other) && one !== other;
}

/** The options from the bottom up, as far as they can be one menu. */
function lastRun(options: readonly Option[]): Option[] {
  for (let end = options.length; end > 0; end--) {
    const run: Option[] = [];
    for (const option of options.slice(0, end).reverse()) {
      if (!belongsAbove(option, run)) break;
      run.unshift(option);
    }
    const keys = run.map(({ key }) => key);
    const isCounted = keys.includes('1') || !keys.some(isNumber);
    if (run.length > 1 && isCounted) return run;
  }
  return [];
}

function belongsAbove({ key }: Option, below: readonly Option[]): boolean {
  const [top] = below;
  if (below.some((option) => option.key.toLowerCase() === key.toLowerCase())) return false;
  if (top?.key === '1') return key === '0';
  if (top && isNumber(key) && !isNumber(top.key)) return below.length === 1;
  // Numbers count down to the top, though a last one may be 0, 9 or a letter.
  if (top && isNumber(top.key) && below.length > 1) return Number(key) === Number(top.key) - 1;
  return true;
}

export function isNumber(key: string): boolean {
  return /^\d+$/.test(key);
}
