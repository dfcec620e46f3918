import { seededDice } from '@parlor/dice';
import { fight } from '../fight.js';
import { remember } from '../remember.js';
import { createFrom, type RosterEntry } from '../roster.js';

const MOST_BLOWS = 10_000;
const FIGHTS = { fewest: 12, most: 500 } as const;
// How many standard errors the mean must be from the limit, for the trial to stop early.
const CERTAINTY = 8;

// A trial may take a second, and an editor makes new rules with the same types at every keystroke.
const faults = new Map<string, string>();

/** Why two types must not meet, if their fight would never end or would take too long. */
export function endlessFightFault(one: RosterEntry, other: RosterEntry): string | undefined {
  return remember(faults, JSON.stringify([one, other]), () => trial(one, other) ?? '') || undefined;
}

/** Fights with fixed dice work for any stats, and always give the same answer. Saves rely on that. */
function trial(one: RosterEntry, other: RosterEntry): string | undefined {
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
      isHarmless &&= defense.damage === 0;
      if (++blows <= hopeless) continue;
      return isHarmless
        ? `${pair} would never end, or as good as never: in a long trial neither hurt the other. Raise an attack, or lower a defense or armor.`
        : tooLong;
    }

    squares += (blows - before) ** 2;
    const mean = blows / fights;
    const standardError = Math.sqrt(Math.max(0, squares / fights - mean ** 2) / fights);
    if (fights >= FIGHTS.fewest && Math.abs(mean - MOST_BLOWS) > CERTAINTY * standardError)
      return mean > MOST_BLOWS ? tooLong : undefined;
  }
  return blows / FIGHTS.most > MOST_BLOWS ? tooLong : undefined;
}
