// The page's side of the routes of `parlor review`.
import type { ClassView, Edit, EditResult, StudentView } from '@parlor/grader/page';

const PATIENCE_MILLISECONDS = 15_000;

export class Server {
  /** The class that this page was opened on. */
  #folder?: string;

  async classView(since?: string): Promise<ClassView> {
    const view = await this.#json<ClassView>(this.#address('class', since ? { since } : {}));
    this.#folder = view.folder;
    return view;
  }

  studentView(stem: string): Promise<StudentView> {
    return this.#json(this.#address('student', { stem }));
  }

  edit(edit: Edit): Promise<EditResult> {
    return this.#json(this.#address('edit', {}), { method: 'POST', body: JSON.stringify(edit) });
  }

  /** It ends in the file's own name, which a browser shows and saves it under. */
  addressOf(stem: string, path: string): string {
    return this.#address(`file/${encodeURIComponent(path.replace(/.*\//s, ''))}`, { stem, path });
  }

  async textOf(stem: string, path: string): Promise<string> {
    return (await ask(this.addressOf(stem, path))).text();
  }

  #address(route: string, query: Record<string, string>): string {
    const folder = this.#folder && { folder: this.#folder };
    return `/api/${route}?${new URLSearchParams({ ...folder, ...query })}`;
  }

  async #json<Reply>(address: string, init?: RequestInit): Promise<Reply> {
    return (await (await ask(address, init)).json()) as Reply;
  }
}

/** Throws an `Error` whose message is for the grader. */
async function ask(address: string, init?: RequestInit): Promise<Response> {
  const signal = AbortSignal.timeout(PATIENCE_MILLISECONDS);
  const response = await fetch(address, { ...init, signal }).catch(() => {
    throw new Error('Parlor does not answer. Start "parlor review" again, and this page goes on.');
  });
  if (!response.ok) throw new Error(await response.text());
  return response;
}
