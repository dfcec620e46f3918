import './builder.css';
import { TEAMS } from '@parlor/tournament';
import type { JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import { FileButton } from '../../shell/controls/buttons.js';
import { Refused } from '../../shell/notice.js';
import { current } from '../current.js';
import { draft } from '../draft.js';
import { fight } from '../hand-over.js';
import { waiting } from '../house-rules/edits.js';
import { HouseRulesPanel } from '../house-rules/panel.js';
import { ChancesPanel } from './chances-panel.js';
import { LineupEditor } from './lineup-editor.js';
import { Roster } from './roster.js';

/** Where the lineups and the rules are put together. */
export function Builder(): JSX.Element {
  const setup = draft.setup.value;
  // A refusal was of the lineups and rules as they were.
  useEffect(() => void (current.refusal.value = undefined), [setup, waiting.value]);
  return (
    <>
      <div class="builder stack">
        <div class="forecast panel">
          <ChancesPanel setup={setup} />
          <button class="primary" form="lineups">
            Fight
          </button>
          <Refused reason={current.refusal.value} />
        </div>
        {/* A form, so that Enter in a name box begins the fights. */}
        <form id="lineups" class="teams" onSubmit={submit}>
          {TEAMS.map((team) => (
            <LineupEditor key={team} team={team} />
          ))}
        </form>
        <div class="row">
          <FileButton>Load lineups</FileButton>
        </div>
        <HouseRulesPanel />
      </div>
      <Roster rules={setup.rules} />
    </>
  );
}

function submit(event: Event): void {
  event.preventDefault();
  fight();
}
