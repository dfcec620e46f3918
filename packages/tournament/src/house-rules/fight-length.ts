import { seededDice } from '@parlor/dice';
import { fight } from '../fight.js';
import { remember } from '../remember.js';
import { createFrom, type RosterEntry } from '../roster.js';

const MOST_BLOWS = 10_000;
const FIGHTS = { fewest: 12, most: 500 } as const;
// How many standard errors the mean must be from the limit, for the trial to stop early.
const CERTAINTY = 8;

interface Trial {
  /** Why the two must not meet, if their fight would never end or would take too long. */
  readonly fault?: string;
  /** How many it took to find out. */
  readonly blows: number;
}

// A trial may take a second, and an editor makes new rules with the same types at every keystroke.
const trials = new Map<string, Trial>();

/** `onBlow` may throw, to give the trial up. It is called alike whether or not the trial is remembered. */
export function faultOf(
  one: RosterEntry,
  other: RosterEntry,
  onBlow?: () => void,
): string | undefined {
  const key = JSON.stringify([one, other]);
  const known = trials.get(key)?.blows ?? 0;
  for (let blow = 0; onBlow && blow < known; blow++) onBlow();
  return remember(trials, key, () => trial(one, other, onBlow)).fault;
}

/** Fights with fixed dice work for any stats, and always give the same answer. Saves rely on that. */
function trial(one: RosterEntry, other: RosterEntry, onBlow?: () => void): Trial {
  const dice = seededDice(0);
  const pair = `${one.type} against ${one === other ? 'another ' : ''}${other.type}`;
  const tooLong = `${pair} would take over ${MOST_BLOWS / 1000},000 blows on average. Raise an attack, or lower a defense, armor or strength.`;
  let [blows, squares, isHarmless] = [0, 0, true];

  for (let fights = 1; fights <= FIGHTS.most; fights++) {
    const before = blows;
    const hopeless = MOST_BLOWS * (fights + CERTAINTY * Math.sqrt(fights) + FIGHTS.fewest);
    const first = createFrom(one, { team: 'A', type: one.type, name: 'A' });
    const second = createFrom(other, { team: 'B', type: other.type, name: 'B' });
    for (const { defense } of fight(first, second, dice)) {
      onBlow?.();
      isHarmless &&= defense.damage === 0;
      if (++blows <= hopeless) continue;
      const fault = isHarmless
        ? `${pair} would never end, or as good as never: in a long trial neither hurt the other. Raise an attack, or lower a defense or armor.`
        : tooLong;
      return { fault, blows };
    }

    squares += (blows - before) ** 2;
    const mean = blows / fights;
    const standardError = Math.sqrt(Math.max(0, squares / fights - mean ** 2) / fights);
    if (fights >= FIGHTS.fewest && Math.abs(mean - MOST_BLOWS) > CERTAINTY * standardError)
      return { fault: mean > MOST_BLOWS ? tooLong : undefined, blows };
  }
  return { fault: blows / FIGHTS.most > MOST_BLOWS ? tooLong : undefined, blows };
}
