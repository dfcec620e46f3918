import type { RefObject } from 'preact';
import { useEffect, useRef } from 'preact/hooks';

/**
 * Gives an element the keyboard when the control that had it has left the page. So a whole game can
 * be played without Tab, and someone who has moved elsewhere is left there.
 */
export function useFocusIfLost<Element extends HTMLElement>(): RefObject<Element | null> {
  const element = useRef<Element>(null);
  useEffect(() => {
    if (document.activeElement === document.body) element.current?.focus({ preventScroll: true });
  });
  return element;
}

/** Puts the keyboard, and a screen reader, at the start of the page. */
export function focusOnTitle(): void {
  document.querySelector('h1')?.focus();
}
