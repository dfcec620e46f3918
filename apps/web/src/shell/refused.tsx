import type { JSX } from 'preact';

/** Why an answer was refused, if it was. The announcer has already said it. */
export function Refused({ reason }: { readonly reason?: string }): JSX.Element | null {
  return reason === undefined ? null : <p class="refusal">Error: {reason}</p>;
}
