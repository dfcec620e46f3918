import { describeOutcome } from '@parlor/tournament';
import type { JSX } from 'preact';
import { MainButton } from '../../shell/controls/buttons.js';
import { current } from '../current.js';
import { backToBuilder, fight } from '../hand-over.js';
import { Portrait } from '../portrait.js';
import { Score } from './score.js';

const MOST_PORTRAITS = 5;

/** How the tournament ended. */
export function Result(): JSX.Element {
  const { view } = current.scene.value;
  const survivors = [...view.lineups.A, ...view.lineups.B].slice(0, MOST_PORTRAITS);

  function rematch(): void {
    backToBuilder();
    fight();
  }

  return (
    <section class="arena result panel stack" aria-label="The result">
      <Score score={view.score}>
        <p class="muted">Final score</p>
      </Score>
      <div class="row">
        {survivors.map(({ team, type }, at) => (
          <span key={at} data-team={team}>
            <Portrait type={type} />
          </span>
        ))}
      </div>
      <h2>{describeOutcome(view)}</h2>
      <div class="row">
        <MainButton onClick={() => backToBuilder()}>Change lineups</MainButton>
        <button onClick={rematch}>Rematch</button>
      </div>
    </section>
  );
}
