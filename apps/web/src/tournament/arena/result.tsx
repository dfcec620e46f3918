import { describeOutcome, TEAMS } from '@parlor/tournament';
import type { JSX } from 'preact';
import { current } from '../current.js';
import { backToBuilder, rematch } from '../hand-over.js';
import { Portrait } from '../portrait.js';
import { Score } from './score.js';

const MOST_PORTRAITS = 5;

/** How the tournament ended. No button takes the keyboard, so one Enter too many does nothing. */
export function Result(): JSX.Element {
  const { view, events } = current.scene.value;
  const result = events.findLast((event) => event.kind === 'finished')?.result;
  // The score decides, so the winners may all be on the pile.
  const teams = TEAMS.filter((team) => result === team || result === 'tie');
  const winners = teams.flatMap((team) =>
    (view.entered ?? [])
      .filter((entry) => entry.team === team)
      .slice(0, MOST_PORTRAITS / teams.length),
  );

  return (
    <section class="arena result panel stack" aria-label="The result">
      {/* At the top, so that neither is where Skip was. */}
      <div class="row">
        <button class="primary" onClick={backToBuilder}>
          Change lineups
        </button>
        <button onClick={rematch}>Rematch</button>
      </div>
      <Score score={view.score}>
        <p class="muted">Final score</p>
      </Score>
      <div class="row">
        {winners.map(({ team, type }, at) => (
          <span key={at} data-team={team}>
            <Portrait type={type} />
          </span>
        ))}
      </div>
      <h2>{describeOutcome(view)}</h2>
    </section>
  );
}
