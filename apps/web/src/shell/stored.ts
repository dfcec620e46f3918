import { signal, type Signal } from '@preact/signals';
import * as v from 'valibot';
import { download } from './files.js';
import { setWarning } from './notice.js';

/** How a value is stored. `read` throws for text that it cannot make sense of. */
export interface Format<Value> {
  readonly read: (text: string) => Value;
  readonly write: (value: Value) => string;
}

export function asJson<Value>(schema: v.GenericSchema<unknown, Value>): Format<Value> {
  return {
    read: (text) => v.parse(schema, JSON.parse(text)),
    write: (value) => JSON.stringify(value),
  };
}

/**
 * One entry in the browser's lasting storage. The player is warned for as long as it is out of date.
 * Text that cannot be read may be a newer Parlor's, so it is never written over unless they say so.
 */
export class Stored<Value> {
  #isUnreadable: boolean = false;
  #latest: Value | undefined;

  /** `what` names it in a warning: "the circle game". */
  constructor(
    readonly key: string,
    readonly what: string,
    readonly format: Format<Value>,
  ) {}

  read(): Value | undefined {
    const text = attempt(() => localStorage.getItem(this.key));
    if (typeof text !== 'string') return undefined;
    try {
      return this.format.read(text);
    } catch (error) {
      this.#isUnreadable = true;
      setWarning(this.key, {
        lines: [
          `Error: This browser has stored ${this.what}, which cannot be opened: ${(error as Error).message}`,
          'Nothing new is stored in its place until you discard it.',
        ],
        offers: [
          { label: 'Download it', take: (): void => download(`${this.key}.txt`, text) },
          { label: 'Discard it', take: (): void => this.#discard() },
        ],
      });
      return undefined;
    }
  }

  write(value: Value): void {
    this.#latest = value;
    if (this.#isUnreadable) return;
    const isWritten = attempt(() => {
      localStorage.setItem(this.key, this.format.write(value));
      return true;
    });
    const warning = `Warning: The browser’s storage is full or switched off, so a reload would lose ${this.what}. Save writes a file instead.`;
    setWarning(this.key, isWritten ? undefined : { lines: [warning] });
  }

  /** Calls back with what another tab has written. */
  follow(listener: (value: Value) => void): void {
    addEventListener('storage', ({ key }) => {
      const value = key === this.key ? this.read() : undefined;
      if (value !== undefined) listener(value);
    });
  }

  #discard(): void {
    this.#isUnreadable = false;
    localStorage.removeItem(this.key);
    setWarning(this.key, undefined);
    if (this.#latest !== undefined) this.write(this.#latest);
  }
}

/** A signal that outlasts a reload of its tab, if it can. It is for what is no loss to forget. */
export function tabSignal<Value>(
  key: string,
  schema: v.GenericSchema<unknown, Value>,
  initial: Value,
): Signal<Value> {
  const { read, write } = asJson(schema);
  const kept = signal(attempt(() => read(sessionStorage.getItem(key) ?? '')) ?? initial);
  kept.subscribe((value) => attempt(() => sessionStorage.setItem(key, write(value))));
  return kept;
}

/** Storage throws when it is full or switched off. */
function attempt<Result>(use: () => Result): Result | undefined {
  try {
    return use();
  } catch {
    return undefined;
  }
}
