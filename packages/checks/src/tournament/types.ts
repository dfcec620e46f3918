import type { Mention } from '../conversation/made-up-words.js';
import { plain } from '../conversation/phrases.js';
import { choose, repliesOf, type Reply } from '../conversation/replies.js';
import type { Choice, Screen } from '../conversation/screen.js';
import { EXIT, GO_ON, SIDE_DOOR } from '../conversation/vocabulary.js';
import { NO_MORE, SPELLINGS } from './vocabulary.js';

/** So many types together are a list to choose from. */
const FEWEST_IN_A_LIST = 3;

/** In their `plain` form. */
function spellingsOf(type: string): string[] {
  const others = Object.hasOwn(SPELLINGS, type) ? (SPELLINGS[type] ?? []) : [];
  return [type, type.replaceAll(' ', ''), ...others].map(plain);
}

function patternOf(type: string): string {
  const forms = spellingsOf(type).map((spelling) => spelling.trim().replaceAll(' ', '.?'));
  return forms.sort((one, other) => other.length - one.length).join('|');
}

/** Where each of these types is printed. */
export function typeMentionsIn(text: string, types: readonly string[]): Mention[] {
  const any = new RegExp(`\\b(?:${types.map((it) => `(${patternOf(it)})`).join('|')})s?\\b`, 'gi');
  return Array.from(types.length > 0 ? text.matchAll(any) : [], (match) => ({
    who: match.slice(1).findIndex(Boolean),
    start: match.index,
    end: match.index + match[0].length,
  }));
}

/** The types of fighter, and the ways in which programs spell them. */
export class TypeNames {
  readonly all: readonly string[];
  protected readonly spellings: readonly (readonly [spelling: string, type: string])[];

  constructor(types: readonly string[]) {
    this.all = types;
    this.spellings = types.flatMap((type) => spellingsOf(type).map((it) => [it, type] as const));
  }

  /** The types that some `plain` text names, the first first. */
  typesIn(text: string): string[] {
    const found = this.spellings
      .map(([spelling, type]) => ({ type, at: text.indexOf(spelling), length: spelling.length }))
      .filter(({ at }) => at !== -1)
      .sort((one, other) => one.at - other.at || other.length - one.length);
    return [...new Set(found.map(({ type }) => type))];
  }

  /** Some `plain` text without the types that it names. */
  without(text: string): string {
    return this.spellings.reduce((rest, [spelling]) => rest.replaceAll(spelling, ' '), text);
  }
}

/** How one program lets each type be chosen. It may list them only once. */
export class TypeMenu extends TypeNames {
  #listing: Screen | undefined;
  /** The option for each type, if the listing is a menu. */
  #choices = new Map<string, Choice>();

  isList(text: string): boolean {
    return this.typesIn(text).length >= FEWEST_IN_A_LIST;
  }

  /** Another term's roster may share only two types with ours. */
  isMenu({ menu }: Screen): boolean {
    const known = new Set(menu.flatMap(({ text }) => this.typesIn(text)[0] ?? [])).size;
    const isKnown =
      this.#choices.size > 0 && labelsOf(menu) === labelsOf(this.#listing?.menu ?? []);
    return isKnown || (menu.length >= FEWEST_IN_A_LIST && known >= FEWEST_IN_A_LIST - 1);
  }

  /** Remembers a screen that lists the types, with keys if any has them. */
  learnFrom(screen: Screen, asksForType: boolean = false): void {
    const isOwnRoster = asksForType && !this.#listing && screen.choices.length >= FEWEST_IN_A_LIST;
    if (this.isMenu(screen) || isOwnRoster) {
      this.#listing = screen;
      this.#choices = new Map();
      for (const choice of screen.menu) {
        const type = this.#typeOf(choice);
        if (type && !this.#choices.has(type)) this.#choices.set(type, choice);
      }
    } else if (this.#choices.size === 0 && this.isList(plain(screen.lines.join(' ')))) {
      this.#listing = screen;
    }
  }

  /** Ours, but for any that its menu has no key for. */
  get offered(): string[] {
    return this.all.filter((type) => this.#choices.size === 0 || this.#choices.has(type));
  }

  /** The type itself, or else one of the program's own that is none of ours. */
  standInFor(type: string): string | undefined {
    const { offered } = this;
    if (offered.includes(type)) return type;
    const lacking = this.all.filter((it) => !offered.includes(it));
    return [...this.#choices.keys()].filter((it) => !this.all.includes(it))[lacking.indexOf(type)];
  }

  repliesFor(type: string): Reply[] {
    const listed = this.#listing?.lines.join('\n') ?? '';
    const asPrinted = new RegExp(`\\b(?:${patternOf(type)})\\b`, 'i').exec(listed)?.[0];
    const spellings = [asPrinted ?? type, type, type.toLowerCase(), type.replaceAll(' ', '')];
    const [choice, place] = [this.#choices.get(type), String(this.all.indexOf(type) + 1)];
    if (choice && this.#listing)
      return [
        ...choose('type', choice, this.#listing).slice(0, 1),
        ...repliesOf('type', [], spellings),
      ];
    // A program that takes words names them.
    return asPrinted
      ? repliesOf('type', [asPrinted], [...spellings, place])
      : repliesOf('type', [], [place, ...spellings]);
  }

  /** One that is none of ours goes by the first word of its label. */
  #typeOf({ text, raw }: Choice): string | undefined {
    const isNoType = [EXIT, GO_ON, SIDE_DOOR, NO_MORE].some((words) => words.test(text));
    return (
      this.typesIn(text)[0] ?? (isNoType ? undefined : /\b(?!the\b)\p{L}{3,}/iu.exec(raw)?.[0])
    );
  }
}

function labelsOf(menu: readonly Choice[]): string {
  return menu.map(({ text }) => text).join();
}
