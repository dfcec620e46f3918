import { looseForm, quote, refusalOf, type Finding } from '@parlor/input';
import { table } from '@parlor/input/toml';
import { closestMatch } from 'leven';
import * as v from 'valibot';

const TABLE = table();
const ONE_VALUE = v.union([v.string(), v.number(), v.nan(), v.boolean()]);

/** The keys that each part of house rules may have. */
const KEYS = {
  top: ['first', 'score', 'recovery', 'fighters'],
  score: ['win', 'loss'],
  recovery: ['percent', 'points', 'of', 'round', 'at_least', 'capped'],
  fighter: ['like', 'attack', 'defense', 'armor', 'strength'],
} as const;

type Part = keyof typeof KEYS;
type KeyOf<In extends Part> = (typeof KEYS)[In][number];

const PLACES: Readonly<Record<Part, string>> = {
  top: 'at the top of the file, above any [heading]',
  score: 'under [score]',
  recovery: 'under [recovery]',
  fighter: 'under a heading such as [fighters.Goblin]',
};

const BRITISH = new Map([
  ['armour', 'armor'],
  ['defence', 'defense'],
]);

/** Where a value is in house rules, such as `fighters.Goblin.armor`, and the list for its faults. */
export class Place {
  constructor(
    readonly findings: Finding[],
    readonly path: string = '',
  ) {}

  at(key: string): Place {
    const shown = /^[\w-]{1,70}$/.test(key) ? key : quote(key);
    return new Place(this.findings, this.path ? `${this.path}.${shown}` : shown);
  }

  report(message: string, severity: Finding['severity'] = 'error'): void {
    this.findings.push({ severity, message: `${this.path || 'The rules'}: ${message}` });
  }

  /** What `read` gives, or nothing if it refuses. */
  attempt<Value>(read: () => Value): Value | undefined {
    let value: Value | undefined;
    const refusal = refusalOf(() => (value = read()));
    if (refusal !== undefined) this.report(refusal);
    return value;
  }

  /** The keys and values of the table here. */
  entriesOf(given: unknown = {}): [key: string, value: unknown][] {
    if (v.is(TABLE, given)) return Object.entries(given).filter(([, value]) => value !== undefined);
    this.report(`It must be a heading in single brackets, [${this.path}], with its keys below.`);
    return [];
  }
}

/** One table of house rules, such as [score]. Its faults are listed, so that all are told at once. */
export class Section<In extends Part> {
  readonly #values = new Map<string, unknown>();

  constructor(
    readonly place: Place,
    part: In,
    given: unknown,
  ) {
    for (const [written, value] of place.entriesOf(given)) {
      const key = keyIn(part, written);
      if (key === undefined) place.at(written).report(adviceFor(written, part));
      else if (this.#values.has(key)) place.at(key).report('It is given twice; keep one.');
      else this.#values.set(key, value);
    }
  }

  has(key: KeyOf<In>): boolean {
    return this.#values.has(key);
  }

  /** A key's value as it was given. */
  raw(key: KeyOf<In>): unknown {
    return this.#values.get(key);
  }

  /** A key's value, or nothing if it is left out or faulty. */
  get<Value>(key: KeyOf<In>, read: (text: string) => Value): Value | undefined {
    if (!this.has(key)) return undefined;
    const [value, place] = [this.raw(key), this.place.at(key)];
    if (v.is(ONE_VALUE, value)) return place.attempt(() => read(String(value)));
    place.report(
      `It must be one number or word, written as ${key} = …, not a list, table or date.`,
    );
    return undefined;
  }
}

function keyIn(part: Part, written: string): string | undefined {
  const form = looseForm(written);
  return KEYS[part].find((key) => looseForm(key) === (BRITISH.get(form) ?? form));
}

function adviceFor(written: string, part: Part): string {
  const home = (Object.keys(KEYS) as Part[]).find((other) => keyIn(other, written));
  if (home) return `This key belongs ${PLACES[home]}; move it there.`;
  const nearest = closestMatch(written.slice(0, 70).toLowerCase(), KEYS[part]);
  return `This key is unknown. The nearest is "${nearest}"; here there are ${KEYS[part].join(', ')}.`;
}
