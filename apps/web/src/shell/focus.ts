import type { RefObject } from 'preact';
import { useEffect, useRef } from 'preact/hooks';

/**
 * Gives an element the keyboard when the control that had it has left the page. So a whole game can
 * be played without Tab, and someone who has moved elsewhere is left there.
 */
export function useFocusIfLost<Element extends HTMLElement>(): RefObject<Element | null> {
  const element = useRef<Element>(null);
  useEffect(() => {
    const { current } = element;
    if (document.activeElement !== document.body || !current) return;
    current.focus({ preventScroll: true });
    // Only for someone who is typing. With a mouse or a finger, the page stays where they put it.
    if (current.matches(':focus-visible')) current.scrollIntoView({ block: 'nearest' });
  });
  return element;
}

/** Puts the keyboard, and a screen reader, at the start of the page. */
export function focusOnTitle(): void {
  document.querySelector('h1')?.focus({ preventScroll: true });
}
