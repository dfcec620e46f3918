import { MAX_SEED } from '@parlor/dice';
import { readWholeNumber, Refusal } from '@parlor/input';
import { showNotice } from '../notice.js';

const asked = seedInAddress();

/** The seed that the address asks for, as in ?seed=7, or a random one. */
export function chooseSeed(): number {
  return asked ?? Math.floor(Math.random() * (MAX_SEED + 1));
}

function seedInAddress(): number | undefined {
  const text = new URLSearchParams(location.search).get('seed');
  try {
    return text === null ? undefined : readWholeNumber(text, 'A seed', 0, MAX_SEED);
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    showNotice({ lines: [`Warning: ${error.message} A random one is used.`] });
    return undefined;
  }
}
