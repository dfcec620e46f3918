import './builder.css';
import { TEAMS } from '@parlor/tournament';
import type { JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import { FileButton } from '../shell/file-button.js';
import { Refused } from '../shell/refused.js';
import { ChancesPanel } from './chances-panel.js';
import { draft } from './draft.js';
import { fight } from './hand-over.js';
import { LineupEditor } from './lineup-editor.js';
import { loadLineups } from './lineup-file.js';
import { Roster } from './roster.js';
import { sitting } from './sitting.js';

/** Where the lineups are put together. */
export function Builder(): JSX.Element {
  const entries = draft.entries.value;
  // A refusal was of the lineups as they were.
  useEffect(() => void (sitting.refusal.value = undefined), [entries]);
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
      <Refused reason={sitting.refusal.value} />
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
