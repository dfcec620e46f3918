import './house-rules.css';
import { HouseRules } from '@parlor/tournament';
import type { JSX } from 'preact';
import * as v from 'valibot';
import { FileButton } from '../../shell/controls/buttons.js';
import { showNotice } from '../../shell/notice.js';
import { tabSignal } from '../../shell/shelf/storage.js';
import { draft } from '../draft.js';
import { saveRules } from '../files.js';
import { Choices } from './choices.js';
import { waiting } from './edits.js';
import { HeatMap } from './heat-map.js';
import { Types } from './types.js';

const isOpen = tabSignal('parlor.tournament.house-rules', v.boolean(), false);

/** All that a house-rules file can say, as controls. */
export function HouseRulesPanel(): JSX.Element {
  const rules = draft.rules.value;
  const isUnchanged = rules.areOurs && waiting.value.size === 0;
  return (
    <section class="house-rules panel stack" aria-label="House rules">
      <div class="row spread">
        <h2>
          <button
            class="disclosure"
            aria-expanded={isOpen.value}
            onClick={() => (isOpen.value = !isOpen.value)}
          >
            House rules
          </button>
        </h2>
        <p class="muted small">{rules.areOurs ? 'Parlor’s own' : 'Your own'}</p>
      </div>
      {isOpen.value && (
        <>
          <div class="row">
            <FileButton>Open rules</FileButton>
            <button onClick={saveRules}>Save rules</button>
            <button aria-disabled={isUnchanged} onClick={isUnchanged ? undefined : reset}>
              Reset
            </button>
          </div>
          <div class="halves">
            <Choices rules={rules} />
          </div>
          <div class="halves">
            <div class="stack">
              <h3>Fighters</h3>
              <Types rules={rules} />
            </div>
            <HeatMap rules={rules} />
          </div>
        </>
      )}
    </section>
  );
}

function reset(): void {
  draft.replaceRules(new HouseRules());
  showNotice({
    lines: ['These are Parlor’s own rules. Undo brings yours back, and so does Your games.'],
    isBrief: true,
  });
}
