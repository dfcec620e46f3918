// The class as this page knows it. Every edit goes into the outbox, and leaves it only once it is on the disk.
import {
  valueOf,
  type ClassView,
  type Field,
  type Mark,
  type MarkSheet,
} from '@parlor/grader/page';
import { signal, type Signal } from '@preact/signals';
import { Outbox, type Unsaved } from './outbox.js';
import type { Server } from './server.js';

const REFRESH_MILLISECONDS = 1500;
/** A comment is saved a few letters at a time. */
const REST_MILLISECONDS = 200;

const COLLATOR = new Intl.Collator(undefined, { numeric: true });

type View = ClassView & { readonly sheet: MarkSheet };

export class Marking {
  readonly outbox: Outbox;
  /** Why the server cannot be used just now. */
  readonly trouble: Signal<string | undefined> = signal();
  readonly #view: Signal<View>;
  #wake: () => void = () => {};

  constructor(
    readonly server: Server,
    first: ClassView,
    storage: () => Storage,
  ) {
    this.#view = signal(byName(first as View));
    this.outbox = new Outbox(first.folder, storage);
  }

  /** Its marks are in order of name, so that none moves as it is marked. */
  get view(): View {
    return this.#view.value;
  }

  markOf(stem: string): Mark | undefined {
    return this.view.sheet.marks.find((mark) => mark.stem === stem);
  }

  /** Whom the roster says that a mark is for. */
  peopleOf({ stem }: Mark): readonly string[] {
    return this.view.people?.find(([theirs]) => theirs === stem)?.[1] ?? [];
  }

  valueOf(mark: Mark, field: Field): string {
    return this.outbox.find({ stem: mark.stem, field })?.value ?? valueOf(mark, field);
  }

  set(mark: Mark, field: Field, value: string): void {
    const { stem } = mark;
    const { was = valueOf(mark, field), handIn = mark.handIn } =
      this.outbox.find({ stem, field }) ?? {};
    this.outbox.put({ stem, handIn, field, value, was });
    this.#wake();
  }

  /** Keeps in view some text that its box refused, once that box is gone. */
  holdBack(mark: Mark, field: Field, value: string, reason: string): void {
    const { stem, handIn } = mark;
    this.outbox.put({
      stem,
      handIn,
      field,
      value,
      was: valueOf(mark, field),
      held: { kind: 'refused', reason },
    });
  }

  /** Saves an edit that clashed, over what the field has now. */
  insistOn({ stem, field, value }: Unsaved, mark: Mark): void {
    this.outbox.put({ stem, handIn: mark.handIn, field, value, was: valueOf(mark, field) });
    this.#wake();
  }

  /** One request at a time, so that an older answer never replaces a newer one. */
  async keepInStep(): Promise<never> {
    let refreshedAt = Date.now();
    for (;;) {
      const isDue = Date.now() - refreshedAt >= REFRESH_MILLISECONDS;
      await this.step({ refresh: isDue });
      if (isDue) refreshedAt = Date.now();
      await new Promise((resolve) => setTimeout(resolve, REST_MILLISECONDS));
      if (this.trouble.value || this.#toSend.length === 0) await this.#untilEditOrRefresh();
    }
  }

  async step({ refresh }: { refresh: boolean }): Promise<void> {
    try {
      for (const edit of this.#toSend) await this.#send(edit);
      if (!refresh) return;
      const view = await this.server.classView(this.trouble.value ? undefined : this.view.version);
      const { sheet, people } = this.view;
      this.#view.value = view.sheet ? byName(view as View) : { ...view, sheet, people };
      this.trouble.value = undefined;
    } catch (error) {
      this.trouble.value = (error as Error).message;
    }
  }

  get #toSend(): Unsaved[] {
    return this.outbox.all.filter(({ held }) => !held);
  }

  #untilEditOrRefresh(): Promise<void> {
    return new Promise((resolve) => {
      this.#wake = resolve;
      setTimeout(resolve, REFRESH_MILLISECONDS);
    });
  }

  async #send(sent: Unsaved): Promise<void> {
    const result = await this.server.edit(sent);
    if (result.kind !== 'refused') {
      const { sheet } = this.view;
      const marks = sheet.marks.map((it) =>
        it.stem === sent.stem ? { ...result.mark, label: it.label } : it,
      );
      this.#view.value = { ...this.view, isWritten: false, sheet: { ...sheet, marks } };
    }
    // The grader may have typed on meanwhile.
    const latest = this.outbox.find(sent);
    if (!latest) return;
    if (result.kind === 'refused') this.outbox.put({ ...latest, held: result });
    else if (result.kind === 'clash') this.outbox.put({ ...latest, held: { kind: 'clash' } });
    else if (latest.value === sent.value) this.outbox.remove(latest);
    else this.outbox.put({ ...latest, was: sent.value });
  }
}

function byName(view: View): View {
  const marks = view.sheet.marks.toSorted((one, other) => COLLATOR.compare(one.label, other.label));
  return { ...view, sheet: { ...view.sheet, marks } };
}
