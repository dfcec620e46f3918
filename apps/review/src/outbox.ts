// The edits that the server has not taken yet. The browser keeps them too, so a reload loses none.
import { keyOf, readEdit, type Edit } from '@parlor/grader/page';
import { signal, type Signal } from '@preact/signals';

export interface Unsaved extends Edit {
  /** Why it is not sent again until the grader has chosen. */
  readonly held?:
    { readonly kind: 'clash' } | { readonly kind: 'refused'; readonly reason: string };
}

export class Outbox {
  readonly #byKey: Signal<ReadonlyMap<string, Unsaved>> = signal(new Map());
  readonly #prefix: string;
  readonly #storage: () => Storage;

  constructor(folder: string, storage: () => Storage) {
    [this.#prefix, this.#storage] = [`parlor.review.${folder}.`, storage];
    this.#useStorage((kept) => {
      const keys = Object.keys(kept).filter((key) => key.startsWith(this.#prefix));
      const edits = keys.flatMap((key) => readEdit(JSON.parse(kept.getItem(key) ?? '')) ?? []);
      this.#byKey.value = new Map(edits.map((edit) => [this.#keyOf(edit), edit]));
    });
  }

  get all(): Unsaved[] {
    return [...this.#byKey.value.values()];
  }

  find(place: Pick<Edit, 'stem' | 'field'>): Unsaved | undefined {
    return this.#byKey.value.get(this.#keyOf(place));
  }

  put(edit: Unsaved): void {
    const key = this.#keyOf(edit);
    this.#byKey.value = new Map(this.#byKey.value).set(key, edit);
    this.#useStorage((kept) => kept.setItem(key, asKept(edit)));
  }

  remove(edit: Unsaved): void {
    const key = this.#keyOf(edit);
    this.#byKey.value = new Map([...this.#byKey.value].filter(([other]) => other !== key));
    // Another tab may have its own edit of this field there by now.
    this.#useStorage((kept) => kept.getItem(key) === asKept(edit) && kept.removeItem(key));
  }

  #keyOf({ stem, field }: Pick<Edit, 'stem' | 'field'>): string {
    return `${this.#prefix}${stem}/${keyOf(field)}`;
  }

  #useStorage(use: (storage: Storage) => unknown): void {
    try {
      use(this.#storage());
    } catch {
      // The browser's storage is full or forbidden. The edits are still sent, and closing the page still warns.
    }
  }
}

function asKept(edit: Unsaved): string {
  return JSON.stringify(readEdit(edit));
}
