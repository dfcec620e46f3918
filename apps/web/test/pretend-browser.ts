// Tabs of the real app, with no page, on a storage whose limit and timing a test controls.
import { vi } from 'vitest';

function storageOf(entries, write) {
  const methods = {
    getItem: (key) => entries[key] ?? null,
    setItem: write,
    removeItem: (key) => write(key, undefined),
  };
  return Object.setPrototypeOf(entries, methods);
}

const sizeOf = (entries) => Object.entries(entries).flat().join('').length;

export function pretendBrowser() {
  const browser = { tabs: [], limit: Infinity, acting: undefined, stored: {}, openTab, toggleFull };
  const local = storageOf(browser.stored, (key, text) => {
    const old = browser.stored[key];
    if (text !== undefined && sizeOf({ ...browser.stored, [key]: text }) > browser.limit)
      throw new Error('QuotaExceededError');
    if (text === undefined) Reflect.deleteProperty(browser.stored, key);
    else browser.stored[key] = text;
    if (text === old) return;
    for (const tab of browser.tabs)
      if (tab !== browser.acting) tab.unheard.push({ key, newValue: text ?? null });
  });
  vi.stubGlobal('localStorage', local);
  vi.stubGlobal('location', { search: '', hash: '' });

  /** Leaves no room beyond what is stored now, or lifts that limit. */
  function toggleFull() {
    browser.limit = browser.limit === Infinity ? sizeOf(browser.stored) : Infinity;
  }

  /** Loads the app afresh in place `at`, as a new tab or a reload does. */
  async function openTab(at) {
    const listeners = [];
    const tab = (browser.acting = browser.tabs[at] = { unheard: [] });
    /** A real tab hears of another's writes only later, and a frozen one much later. */
    tab.catchUp = () => {
      for (const event of tab.unheard.splice(0)) for (const listener of listeners) listener(event);
    };
    vi.stubGlobal(
      'addEventListener',
      (type, listener) => type === 'storage' && listeners.push(listener),
    );
    vi.resetModules();
    return Object.assign(
      tab,
      await import('../src/rooms.js'),
      await import('../src/shell/shelf/owners.js'),
      await import('../src/shell/shelf/storage.js'),
      await import('../src/tournament/draft.js'),
      await import('../src/tournament/hand-over.js'),
      { shelf: await import('../src/shell/shelf/shelf.js') },
    );
  }
  return browser;
}
