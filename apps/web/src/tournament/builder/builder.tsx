import './builder.css';
import { TEAMS } from '@parlor/tournament';
import type { JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import { FileButton } from '../../shell/controls/buttons.js';
import { Refused } from '../../shell/notice.js';
import { current } from '../current.js';
import { draft } from '../draft.js';
import { fight } from '../hand-over.js';
import { loadLineups } from '../lineup-file.js';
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
      <div class="forecast panel">
        <ChancesPanel slots={entries} />
      </div>
      <div class="teams">
        {TEAMS.map((team) => (
          <LineupEditor key={team} team={team} />
        ))}
      </div>
      <Refused reason={current.refusal.value} />
      <div class="to-battle row">
        <button class="primary" onClick={fight}>
          Fight
        </button>
        <FileButton onFile={loadLineups}>Load lineups</FileButton>
      </div>
      <Roster />
    </>
  );
}
