import type { JSX } from 'preact';
import { useState } from 'preact/hooks';

const AT_A_TIME = 50;

/** The start of a list that can have 100,000 items, and a button for more while any are left. */
export function useFirst<Item>(items: readonly Item[]): [readonly Item[], JSX.Element | null] {
  const [count, setCount] = useState(AT_A_TIME);
  const left = items.length - count;
  const more = (
    <button type="button" onClick={() => setCount(count + AT_A_TIME)}>
      Show more ({left.toLocaleString('en')} left)
    </button>
  );
  return [items.slice(0, count), left > 0 ? more : null];
}
