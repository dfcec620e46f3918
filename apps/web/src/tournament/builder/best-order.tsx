import type { Ranking, Team } from '@parlor/tournament';
import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { showNotice } from '../../shell/notice.js';
import { draft } from '../draft.js';
import { matchupOf, startJob } from '../odds/background.js';
import { percent } from '../odds/percent.js';
import type { Setup } from '../setup.js';

/** Puts a team in its best order. While that is being worked out, a second press or any edit stops it. */
export function BestOrder({ team }: { readonly team: Team }): JSX.Element {
  const setup = draft.setup.value;
  const [work, setWork] = useState<{ readonly on: Setup; readonly percent: number }>();
  const isWorking = work?.on === setup;

  useEffect(() => {
    if (!isWorking) return setWork(undefined);
    return startJob(
      'bestOrder',
      { ...matchupOf(setup), team },
      (answer) => {
        setWork(undefined);
        if ('refusal' in answer) showNotice({ isError: true, lines: [`Error: ${answer.refusal}`] });
        else if (draft.setup.value === setup) adopt(answer);
      },
      (percent) => setWork({ on: setup, percent }),
    );
  }, [isWorking]);

  return (
    <button
      type="button"
      class="best-order"
      aria-label={isWorking ? `Stop ordering Team ${team}` : `Best order for Team ${team}`}
      onClick={() => setWork(isWorking ? undefined : { on: setup, percent: 0 })}
    >
      {isWorking ? `Stop (${work.percent}%)` : 'Best order'}
    </button>
  );
}

function adopt(ranking: Ranking): void {
  const {
    team,
    exact,
    count,
    tried,
    hasClearGain,
    given,
    orders: [best = given],
  } = ranking;
  const orders = exact
    ? `the best of all ${count.toLocaleString('en')}`
    : `the best of ${tried.toLocaleString('en')} that were tried by simulation, which is not exact`;
  if (!hasClearGain) {
    const standing = exact
      ? `is already in ${orders.replace('best', 'best order')}`
      : `gains nothing clear from ${orders}`;
    const verdict = count === 1 ? 'has only one order' : standing;
    return showNotice({ lines: [`Team ${team} ${verdict}.`], isBrief: exact });
  }

  const entries = draft.entries.value;
  const lineup = entries.filter((entry) => entry.team === team);
  draft.changeTeam(
    team,
    best.places.flatMap((place) => lineup[place] ?? []),
  );
  const gain = percent(best[team] - given[team]).replace('%', ' points');
  showNotice({
    lines: [
      `Team ${team}’s chance goes from ${percent(given[team])} to ${percent(best[team])}, a gain of ${gain}.`,
      `This order is ${orders}. Undo puts the old one back.`,
    ],
  });
}
