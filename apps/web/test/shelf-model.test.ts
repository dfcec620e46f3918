// No sequence of buttons, reloads and second tabs loses a game. After each step, every item that was
// on the shelf must be there still, with all of its moves, unless that step is meant to change it.
import fc from 'fast-check';
import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { pretendBrowser } from './pretend-browser.js';

const STORAGE_1 = JSON.parse(readFileSync(new URL('cases/storage-1.json', import.meta.url)));
const ITEMS_IN_STORAGE_1 = 11;
const SEATS = ['red', 'blue'].map((color) => ({ name: '', color, isBot: color === 'blue' }));

const MOVES = {
  circle: (_tab, { current }, pick) =>
    current.send(current.scene.value.view.names.length < 9 ? `ADD P${pick}` : 'PLAY'),
  jumanji(_tab, { current }) {
    if (current.canUndo) current.send('');
    else current.submit(() => ({ ...current.game.options, seats: SEATS }));
  },
  tournament: (tab, { current }) =>
    current.canUndo ? current.scene.value.view.entered && tab.rematch() : tab.fight(),
};

const oneItem = (tab, pick) => tab.shelf.items().at(pick % tab.shelf.items().length);
const withItem = (act) => (tab, _room, pick) => {
  const item = oneItem(tab, pick);
  const owner = item && tab.ownersIn(tab.ROOMS).get(item.kind);
  return owner && act(tab, item, owner);
};
const toolbar = (name) => (_tab, room) =>
  (room.actions?.()[name] ?? (() => room.current[name]()))();

const BUTTONS = {
  move: (tab, room, pick) => MOVES[room.current.id](tab, room, pick),
  watch: (_tab, { current }, pick) => current.skip(pick),
  undo: toolbar('undo'),
  redo: toolbar('redo'),
  newGame: (_tab, room) => room.startAgain(),
  edit: ({ draft }, _room, pick) =>
    draft.changeTeam('A', [{ team: 'A', type: 'Medusa', name: `N${pick}` }]),
  open: withItem((tab, item, owner) => tab.openItem(item, owner)),
  openFile: withItem((tab, { id }, { keeper }) =>
    tab.openFile(new File([keeper.toFile(tab.shelf.textOf(id)).text], 'file')),
  ),
  toggleDeleted: withItem((tab, item, owner) => tab.setDeleted(item, owner, !item.label.isDeleted)),
  erase: (tab) => tab.shelf.eraseDeleted(),
  catchUp: (tab) => tab.catchUp(),
};

const start = fc.record({ fromStorage1: fc.boolean(), startsFull: fc.boolean() });
const step = fc.record({
  what: fc.noBias(
    fc.constantFrom(
      ...Object.keys(BUTTONS),
      ...Array(6).fill('move'),
      'undo',
      'undo',
      'edit',
      'reload',
      'fill',
    ),
  ),
  at: fc.noBias(fc.nat(1)),
  pick: fc.noBias(fc.nat(99)),
});

/** Each item that a tab would list, with its text. */
const shelfOf = ({ shelf }) =>
  shelf.items().map((item) => ({ ...item, text: shelf.textOf(item.id) }));

const stateOf = ({ text, label }) => `${label.undone ?? 0} ${text}`;

async function play({ fromStorage1, startsFull }, place, steps) {
  const browser = pretendBrowser();
  if (fromStorage1) Object.assign(browser.stored, STORAGE_1);
  if (startsFull) browser.toggleFull();
  // The items that each tab's player can know of. What another tab has done unheard is not among them.
  const known = [];
  for (const at of [0, 1]) known[at] = shelfOf(await browser.openTab(at)).map(stateOf);
  for (const items of known) expect(items.length).toBe(fromStorage1 ? ITEMS_IN_STORAGE_1 : 0);

  let hasBeenFull = startsFull;
  for (const { what, at, pick } of steps) {
    let tab = (browser.acting = browser.tabs[at]);
    const room = tab.ROOMS[place];
    const before = shelfOf(tab);
    const { canUndo, canRedo } = room.current;
    const [shown, drafted] = [room.current.game.toSave(), JSON.stringify(tab.draft.entries.value)];
    const { moment } = room.current.scene.value;
    const isCalm = tab.unheard.length === 0 && !hasBeenFull;
    hasBeenFull ||= what === 'fill';
    const aimedAt = oneItem(tab, pick)?.id;

    if (what === 'fill') browser.toggleFull();
    else if (what !== 'reload') await BUTTONS[what](tab, room, pick);
    // With something unstored, the browser would ask before it reloads.
    else if (tab.unstored.value.size === 0) tab = await browser.openTab(at);

    const after = shelfOf(tab);
    for (const { id, text, label } of before) {
      const now = after.find((item) => item.id === id);
      if (what === 'erase' && label.isDeleted) continue;
      expect(now, `${what} removed ${id}`).toBeDefined();
      if (now.label.isDeleted && !label.isDeleted)
        expect([what, id]).toEqual(['toggleDeleted', aimedAt]);

      const isEdited = ['edit', 'undo', 'redo'].includes(what) && text === drafted;
      const isReplayed =
        what === 'move' &&
        canUndo &&
        canRedo &&
        known[at].includes(stateOf({ text, label })) &&
        text.startsWith(shown);
      if (!isEdited)
        expect(now.text.startsWith(isReplayed ? shown : text), `${what} cut ${id}`).toBe(true);
    }

    // With no news outstanding and room to spare, a reload shows the same, and a game stays one item.
    const { current } = tab.ROOMS[place];
    if (isCalm && what === 'reload' && canUndo)
      expect([current.game.toSave(), current.scene.value.moment]).toEqual([shown, moment]);
    const goesOn =
      canUndo && ['move', 'watch', 'undo', 'redo'].includes(what) && current.id !== 'tournament';
    if (isCalm && goesOn) expect(after.length).toBe(before.length);

    const kept = (text) =>
      after.some((item) => !item.label.isDeleted && item.text.startsWith(text));
    if (what === 'move' && room.current.game.toSave() !== shown)
      expect(kept(room.current.game.toSave())).toBe(true);
    if (what === 'edit') expect(kept(JSON.stringify(tab.draft.entries.value))).toBe(true);

    const isInformed = tab.unheard.length === 0 || what === 'open' || what === 'openFile';
    const isNew = (now) =>
      !before.some((item) => item.id === now.id && stateOf(item) === stateOf(now));
    const written = after.filter((item) => isInformed || isNew(item));
    known[at].push(...written.map(stateOf));
  }
}

test.each([
  ['circle', 0],
  ['Jumanji', 1],
  ['the tournament', 2],
])('no sequence of steps in %s loses a game', async (_name, place) => {
  const steps = fc.array(step, { minLength: 20, maxLength: 150, size: 'max' });
  await fc.assert(
    fc.asyncProperty(start, steps, (start, steps) => play(start, place, steps)),
    { numRuns: 12, endOnFailure: true },
  );
});
