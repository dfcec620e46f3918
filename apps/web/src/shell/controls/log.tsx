import type { JSX } from 'preact';

/** The latest events in words, to read back through. */
export function Log({ lines }: { readonly lines: readonly string[] }): JSX.Element | null {
  if (lines.length === 0) return null;
  return (
    <section class="log panel stack">
      <h2>So far</h2>
      <div tabIndex={0} role="region" aria-label="So far">
        <ol>
          {lines.map((line, at) => (
            <li key={at}>{line}</li>
          ))}
        </ol>
      </div>
    </section>
  );
}
