import { signal, type Signal } from '@preact/signals';
import { clearNotice } from './notice.js';

/** The id of the game that is shown. It is in the address after the #, so any server will do. */
export const route: Signal<string> = signal(idInAddress());

addEventListener('hashchange', () => {
  if (route.value === idInAddress()) return;
  route.value = idInAddress();
  clearNotice();
});

export function addressOf(id: string): string {
  return `#/${id}`;
}

export function goTo(id: string): void {
  route.value = id;
  location.hash = addressOf(id);
}

function idInAddress(): string {
  return location.hash.replace(/^#\/?/, '');
}
