import type { HouseRules } from '@parlor/tournament';
import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { useAnswer } from '../odds/background.js';
import type { Duels } from '../odds/jobs.js';
import { percent } from '../odds/percent.js';
import { Portrait } from '../portrait.js';
import { NotCounted } from './fields.js';

const MOST_FAULTS = 3;

/** The duel table in colour. A row that is all blue or all orange is a lopsided type. */
export function HeatMap({ rules }: { readonly rules: HouseRules }): JSX.Element {
  const settings = useMemo(() => ({ fighters: rules.toJSON().fighters }), [rules]);
  const { answer, isStale } = useAnswer('duels', settings);
  const duels = answer && !isStale && 'table' in answer ? answer : undefined;
  const faults = answer && 'refusal' in answer ? [answer.refusal] : (duels?.faults ?? []);
  return (
    <section class="heat-map stack" aria-busy={isStale}>
      <h3>Who beats whom</h3>
      <p class="muted small">
        The chance that the row, striking first, beats the column, when both are fresh. Blue is a
        likely win, and orange a likely loss. In an even roster, every average is a little over 50%.
      </p>
      <NotCounted />
      <div class="scroller" tabIndex={0} role="group" aria-label="The duel table">
        <table>
          <thead>
            <tr>
              <td />
              {rules.types.map((type) => (
                <th key={type} scope="col" title={type}>
                  <Portrait type={type} />
                  <span class="for-screen-readers">{type}</span>
                </th>
              ))}
              <th scope="col">
                <abbr title="Average against the other types">Avg</abbr>
              </th>
            </tr>
          </thead>
          <tbody>
            {rules.types.map((type, row) => (
              <tr key={type}>
                <th scope="row" title={type}>
                  <div>
                    <Portrait type={type} />
                    <span class="clipped">{type}</span>
                  </div>
                </th>
                {rules.types.map((other, column) => (
                  <Cell key={other} chance={duels?.table[row]?.[column]} />
                ))}
                <Cell chance={duels && averageOf(duels, row)} />
              </tr>
            ))}
          </tbody>
        </table>
      </div>
      {faults.slice(0, MOST_FAULTS).map((fault) => (
        <p key={fault} class="refusal small">
          {fault}
        </p>
      ))}
    </section>
  );
}

/** No chance is one that is being worked out, and NaN one that cannot be. */
function Cell({ chance }: { readonly chance?: number }): JSX.Element {
  if (chance === undefined) return <td>…</td>;
  if (Number.isNaN(chance)) return <td title="Unsolved">?</td>;
  const end = chance > 0.5 ? 'var(--wins)' : 'var(--loses)';
  const background = `color-mix(in oklab, ${end} ${Math.min(100, 200 * Math.abs(chance - 0.5))}%, var(--even))`;
  return (
    <td class="known" style={{ background }} title={percent(chance)}>
      {percent(chance, 0)}
    </td>
  );
}

/** NaN if any duel is unsolved, as averages over different opponents could not be compared. */
function averageOf({ table }: Duels, row: number): number {
  const chances = table[row]?.filter((_, column) => column !== row) ?? [];
  return chances.reduce((sum, chance) => sum + chance, 0) / chances.length;
}
