import { plain } from '../conversation/phrases.js';
import { choose, repliesOf, type Reply } from '../conversation/replies.js';
import type { Screen } from '../conversation/screen.js';
import { SPELLINGS } from './vocabulary.js';

/** So many types together are a list to choose from. */
const FEWEST_IN_A_LIST = 3;

/** The types of fighter, and the ways in which programs spell them. */
export class TypeNames {
  readonly all: readonly string[];
  protected readonly spellings: readonly (readonly [spelling: string, type: string])[];

  constructor(types: readonly string[]) {
    this.all = types;
    this.spellings = types.flatMap((type) => {
      const others = Object.hasOwn(SPELLINGS, type) ? (SPELLINGS[type] ?? []) : [];
      const spellings = [type, type.replaceAll(' ', ''), ...others];
      return spellings.map((spelling) => [plain(spelling), type] as const);
    });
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

  isList(text: string): boolean {
    return this.typesIn(text).length >= FEWEST_IN_A_LIST;
  }

  isMenu({ menu }: Screen): boolean {
    return (
      new Set(menu.flatMap(({ text }) => this.typesIn(text)[0] ?? [])).size >= FEWEST_IN_A_LIST
    );
  }

  /** Remembers a screen that lists the types, with keys if any has them. */
  learnFrom(screen: Screen): void {
    const hasKeys = this.#listing && this.isMenu(this.#listing);
    if (this.isMenu(screen) || (!hasKeys && this.isList(plain(screen.lines.join(' ')))))
      this.#listing = screen;
  }

  /** Whether the program's menu has keys for other types, and none for this one. */
  lacks(type: string): boolean {
    return !!this.#listing && this.isMenu(this.#listing) && this.#keyFor(type).length === 0;
  }

  get offered(): string[] {
    return this.all.filter((type) => !this.lacks(type));
  }

  repliesFor(type: string): Reply[] {
    const forms = this.spellings.flatMap(([spelling, its]) =>
      its === type ? spelling.trim().replaceAll(' ', '.?') : [],
    );
    const asPrinted = new RegExp(`\\b(?:${forms.join('|')})\\b`, 'i').exec(
      this.#listing?.lines.join('\n') ?? '',
    );
    const [byKey, word] = [this.#keyFor(type), asPrinted?.[0] ?? type];
    const spellings = [word, type, type.toLowerCase(), type.replaceAll(' ', '')];
    const place = String(this.all.indexOf(type) + 1);
    if (byKey.length > 0) return [...byKey.slice(0, 1), ...repliesOf('type', [], spellings)];
    // A program that takes words names them.
    return asPrinted
      ? repliesOf('type', [word], [...spellings, place])
      : repliesOf('type', [], [place, ...spellings]);
  }

  #keyFor(type: string): Reply[] {
    const choice = this.#listing?.menu.find(({ text }) => this.typesIn(text)[0] === type);
    return choice && this.#listing ? choose('type', choice, this.#listing) : [];
  }
}
