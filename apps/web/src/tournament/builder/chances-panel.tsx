import type { Result } from '@parlor/tournament';
import type { JSX } from 'preact';
import { useEffect, useMemo } from 'preact/hooks';
import { announce } from '../../shell/announcer.js';
import { current } from '../current.js';
import { waiting } from '../house-rules/edits.js';
import { NotCounted } from '../house-rules/fields.js';
import { matchupOf, useAnswer } from '../odds/background.js';
import type { Chance } from '../odds/chances.js';
import { percent } from '../odds/percent.js';
import type { Setup } from '../setup.js';

const LABELS: Readonly<Record<Result, string>> = { A: 'Team A wins', tie: 'Tie', B: 'Team B wins' };
const RESULTS = Object.keys(LABELS) as Result[];

/** The chance of each result, as the lineups and rules change. */
export function ChancesPanel({ setup }: { readonly setup: Setup }): JSX.Element {
  const matchup = useMemo(() => matchupOf(setup), [setup]);
  const { answer: chances, isStale } = useAnswer('chances', matchup);
  // Figures for other lineups would pass for those of these.
  const each = chances && !isStale && 'each' in chances ? chances.each : [];
  // Once Fight has been refused, that says the same.
  const refusal =
    chances && !isStale && 'refusal' in chances && !current.refusal.value && chances.refusal;

  useEffect(() => {
    if (each.length > 0)
      announce([
        each.map(({ result, chance }) => `${LABELS[result]}: ${percent(chance)}.`).join(' '),
      ]);
  }, [chances]);

  let method = 'Exact';
  if (!chances || isStale) method = 'Working them out…';
  else if ('refusal' in chances) method = 'None yet';
  else if (chances.runs)
    method = `${chances.runs.toLocaleString('en')} simulated runs, with 95% intervals`;

  return (
    <section class="chances stack" aria-label="Chances" aria-busy={isStale}>
      <div class="method">
        <h2>Chances</h2>
        {waiting.value.size > 0 ? <NotCounted /> : <p class="muted small">{method}</p>}
      </div>
      <div class="shares" aria-hidden="true">
        {each.map(({ result, chance }) => (
          <span key={result} data-team={result} style={{ flexGrow: String(100 * chance) }} />
        ))}
      </div>
      <dl>
        {RESULTS.map((result) => (
          <Figure
            key={result}
            result={result}
            found={each.find((chance) => chance.result === result)}
          />
        ))}
      </dl>
      {refusal && <p class="refusal">{refusal}</p>}
    </section>
  );
}

function Figure({
  result,
  found,
}: {
  readonly result: Result;
  readonly found?: Chance;
}): JSX.Element {
  return (
    <div data-team={result}>
      <dt>{LABELS[result]}</dt>
      <dd class="figure">{found ? percent(found.chance) : '…'}</dd>
      <dd class="interval muted small">
        {found?.interval?.map((end) => percent(end)).join(' to ')}
      </dd>
    </div>
  );
}
