import { expect, test } from 'vitest';
import { gradeInProcess, reviewInProcess } from '../../grader/test/in-process.js';
import { Marking } from './marking.js';

const COMMENT = { kind: 'cell', column: 'comment' };

/** As a browser's storage, whose keys are its own properties. */
const newStorage = () =>
  Object.create({
    getItem(key) {
      return this[key] ?? null;
    },
    setItem(key, value) {
      this[key] = value;
    },
    removeItem(key) {
      Reflect.deleteProperty(this, key);
    },
  });

/** A graded class, whose `openTab` gives a page on it with no browser and no HTTP. */
async function served() {
  const { review, markOf } = await reviewInProcess(
    (await gradeInProcess({ 'ada/a.c': '', 'ben/a.c': '' })).out,
  );
  const [storage, link] = [newStorage(), { isUp: true }];
  const ifUp = (ask) => (it) => (link.isUp ? ask(it) : Promise.reject(new Error('No answer.')));
  const server = {
    edit: ifUp((it) => review.edit(it)),
    classView: ifUp((it) => review.classView(it)),
  };
  async function openTab() {
    const marking = new Marking(server, await review.classView(), () => storage);
    const type = (text, field = COMMENT) => marking.set(marking.markOf('ada'), field, text);
    return { marking, type, step: () => marking.step({ refresh: true }) };
  }
  return { link, openTab, saved: async () => (await markOf('ada')).comment, storage };
}

test('what is typed while an edit is on its way is saved after it', async () => {
  const { openTab, saved, storage } = await served();
  const { type, step } = await openTab();
  type('Go');
  const sending = step();
  type('Good');
  await sending.then(step);
  expect([await saved(), Object.keys(storage)]).toEqual(['Good', []]);
});

test('an edit that no server took outlasts the page, and is saved by the next', async () => {
  const { link, openTab, saved } = await served();
  const { marking, type, step } = await openTab();
  link.isUp = false;
  type('Good');
  await step();
  expect([marking.trouble.value, await saved()]).toEqual(['No answer.', '']);
  link.isUp = true;
  await (await openTab()).step();
  await step();
  expect([marking.trouble.value, marking.outbox.all, await saved()]).toEqual([
    undefined,
    [],
    'Good',
  ]);
});

test('of two tabs that edit one field, the second is held until the grader chooses', async () => {
  const { openTab, saved } = await served();
  const [one, other] = [await openTab(), await openTab()];
  one.type('First');
  await one.step();
  for (const text of ['Sec', 'Second']) {
    other.type(text);
    await other.step();
  }
  const [held] = other.marking.outbox.all;
  expect([held.held, await saved()]).toEqual([{ kind: 'clash' }, 'First']);
  other.marking.insistOn(held, other.marking.markOf('ada'));
  await other.step();
  expect(await saved()).toBe('Second');
});

test('a refused edit holds up no other', async () => {
  const { openTab, saved } = await served();
  const { marking, type, step } = await openTab();
  type('1', { kind: 'cell', column: 'gone' });
  type('Good');
  await step();
  expect([marking.outbox.all.map(({ held }) => held.kind), await saved()]).toEqual([
    ['refused'],
    'Good',
  ]);
});
