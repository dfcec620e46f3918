// Which student is open. It is in the address, so a reload and Back both work.
import { needsOf, type Mark } from '@parlor/grader/page';
import { signal, type Signal } from '@preact/signals';

export const openStem: Signal<string> = signal(stemInAddress());
addEventListener('hashchange', () => (openStem.value = stemInAddress()));

export function linkTo(stem: string): string {
  return `#${new URLSearchParams({ student: stem })}`;
}

/** Opens the next student who needs anything, or the class if nobody else does. */
export function openNext(marks: readonly Mark[]): void {
  const faulty = document.querySelector<HTMLElement>('[aria-invalid="true"]');
  if (faulty) return faulty.focus();
  const at = marks.findIndex(({ stem }) => stem === openStem.value);
  const others = [...marks.slice(at + 1), ...marks.slice(0, Math.max(0, at))];
  // Set at once, or the next key that is typed could still reach the last student's box.
  openStem.value = others.find((mark) => needsOf(mark).length > 0)?.stem ?? '';
  location.hash = linkTo(openStem.value);
}

function stemInAddress(): string {
  return new URLSearchParams(location.hash.slice(1)).get('student') ?? '';
}
