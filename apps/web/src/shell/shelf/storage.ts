import { signal, type Signal } from '@preact/signals';
import * as v from 'valibot';

/** What storage has refused. It reads like the rest, for as long as this tab is open. */
export const unstored: Signal<ReadonlyMap<string, string>> = signal(new Map());

/** Goes up at every change, by this tab or another, for whatever lists the keys. */
export const changes: Signal<number> = signal(0);

addEventListener('storage', ({ newValue }) => {
  if (newValue === null) retry(); // another tab has made room
  changes.value++;
});
addEventListener('beforeunload', (event) => {
  // This makes the browser ask first, which it will only do of someone who has used the page.
  if (unstored.value.size > 0 && navigator.userActivation.hasBeenActive) event.preventDefault();
});

export function keys(): string[] {
  const stored = attempt(() => Object.keys(localStorage)) ?? [];
  return [...new Set([...stored, ...unstored.value.keys()])];
}

export function read(key: string): string | undefined {
  return unstored.peek().get(key) ?? attempt(() => localStorage.getItem(key)) ?? undefined;
}

/** Gives whether storage took the text. If not, nothing has changed. */
export function tryToWrite(key: string, text: string): boolean {
  const isStored = attempt(() => (localStorage.setItem(key, text), true)) ?? false;
  if (isStored) forget(key);
  return isStored;
}

/** Writes to storage, or else to `unstored`. */
export function write(key: string, text: string): void {
  if (!tryToWrite(key, text)) unstored.value = new Map(unstored.peek()).set(key, text);
}

export function erase(key: string): void {
  attempt(() => localStorage.removeItem(key));
  forget(key);
}

/** Offers storage what it refused before. */
export function retry(): void {
  for (const [key, text] of unstored.peek()) tryToWrite(key, text);
}

/** Erases `old`, if the `keys` that replace it can all be stored in its room. Otherwise nothing changes. */
export function replace(old: string, keys: readonly string[]): void {
  const oldText = read(old) ?? '';
  const waiting = [...unstored.peek()].filter(([key]) => keys.includes(key));
  // Nobody hears of any step until the last, or they could take the room that `old` needs back.
  attempt(() => {
    localStorage.removeItem(old);
    try {
      for (const [key, text] of waiting) localStorage.setItem(key, text);
    } catch (error) {
      for (const [key] of waiting) localStorage.removeItem(key);
      localStorage.setItem(old, oldText);
      throw error;
    }
    for (const [key] of waiting) forget(key);
  });
}

function forget(key: string): void {
  if (unstored.peek().has(key))
    unstored.value = new Map([...unstored.peek()].filter(([other]) => other !== key));
  changes.value = changes.peek() + 1;
}

/** A signal that outlasts a reload of its tab, if it can. It is for what is no loss to forget. */
export function tabSignal<Value>(
  key: string,
  schema: v.GenericSchema<unknown, Value>,
  initial: Value,
): Signal<Value> {
  const kept = signal(
    parseJson(
      schema,
      attempt(() => sessionStorage.getItem(key)),
    ) ?? initial,
  );
  kept.subscribe((value) => attempt(() => sessionStorage.setItem(key, JSON.stringify(value))));
  return kept;
}

/** The value in `text`, if that is JSON which fits the schema. */
export function parseJson<Value>(
  schema: v.GenericSchema<unknown, Value>,
  text: string | null | undefined,
): Value | undefined {
  return attempt(() => v.parse(schema, JSON.parse(text ?? '')));
}

/** Storage throws when it is full or switched off. */
function attempt<Result>(use: () => Result): Result | undefined {
  try {
    return use();
  } catch {
    return undefined;
  }
}
