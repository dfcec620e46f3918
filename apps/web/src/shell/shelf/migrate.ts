import * as v from 'valibot';
import * as shelf from './shelf.js';
import * as storage from './storage.js';

/**
 * Makes items of what storage 1 has of one kind: the open one under `parlor.KIND`, and a list under
 * `parlor.KIND.earlier`. Gives the id of the open one, if there was one.
 */
export function migrate(kind: string): string | undefined {
  const [key, listKey] = [`parlor.${kind}`, `parlor.${kind}.earlier`];
  const [open, list] = [storage.read(key), storage.read(listKey)];
  if (list !== undefined) {
    // A list that cannot be read is one item, which Your games offers as it is.
    const texts = storage.parseJson(v.array(v.string()), list) ?? [list];
    const ids = texts.map((text, at) => shelf.findOrAdd(kind, text, `${at + 1}`));
    storage.replace(listKey, ids.map(shelf.textKey));
  }
  if (open === undefined) return undefined;
  const id = shelf.findOrAdd(kind, open, '0');
  storage.replace(key, [shelf.textKey(id)]);

  // A tab that was reloaded in the middle of a fight still knows how far it had watched.
  const moment = storage.tabSignal(`parlor.${kind}.moment`, v.number(), 0);
  if (moment.value > 0) shelf.relabel(id, { moment: moment.value });
  moment.value = 0;
  return id;
}
