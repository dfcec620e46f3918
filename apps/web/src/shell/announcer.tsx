import { signal } from '@preact/signals';
import type { JSX } from 'preact';

const LINES_KEPT = 12;

const spoken = signal<readonly { key: number; line: string }[]>([]);
let count = 0;

/** Has a screen reader say these lines, after whatever it is saying now. */
export function announce(lines: readonly string[]): void {
  const added = lines.map((line) => ({ key: count++, line }));
  spoken.value = [...spoken.value, ...added].slice(-LINES_KEPT);
}

/** The app's one live region. It is always on the page, or its first line would go unsaid. */
export function Announcer(): JSX.Element {
  return (
    <div class="for-screen-readers" role="log" aria-live="polite" aria-label="Announcements">
      {spoken.value.map(({ key, line }) => (
        <p key={key}>{line}</p>
      ))}
    </div>
  );
}
