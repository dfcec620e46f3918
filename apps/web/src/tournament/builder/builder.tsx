import './builder.css';
import { TEAMS } from '@parlor/tournament';
import type { JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import { FileButton } from '../../shell/controls/buttons.js';
import { Refused } from '../../shell/notice.js';
import { current } from '../current.js';
import { draft } from '../draft.js';
import { fight } from '../hand-over.js';
import { ChancesPanel } from './chances-panel.js';
import { LineupEditor } from './lineup-editor.js';
import { Roster } from './roster.js';

/** Where the lineups are put together. */
export function Builder(): JSX.Element {
  const entries = draft.entries.value;
  // A refusal was of the lineups as they were.
  useEffect(() => void (current.refusal.value = undefined), [entries]);
  return (
    <>
      {/* A form, so that Enter in a name box begins the fights. */}
      <form class="builder stack" onSubmit={submit}>
        <div class="forecast panel">
          <ChancesPanel slots={entries} />
          <button class="primary">Fight</button>
          <Refused reason={current.refusal.value} />
        </div>
        <div class="teams">
          {TEAMS.map((team) => (
            <LineupEditor key={team} team={team} />
          ))}
        </div>
      </form>
      <div class="row">
        <FileButton>Load lineups</FileButton>
      </div>
      <Roster />
    </>
  );
}

function submit(event: Event): void {
  event.preventDefault();
  fight();
}
