import { describeDice, explainAbilityOf, type HouseRules } from '@parlor/tournament';
import type { JSX } from 'preact';
import { Portrait } from '../portrait.js';

/** The types that the rules have, with their stats and abilities. */
export function Roster({ rules }: { readonly rules: HouseRules }): JSX.Element {
  return (
    <ul class="roster" aria-label="The fighters">
      {rules.types.map((type) => {
        const stats = rules.statsOf(type);
        return (
          <li key={type} class="panel">
            <Portrait type={type} />
            <div>
              <h2>{type}</h2>
              <p class="muted small">
                Attack {describeDice(stats.attack)}, defense {describeDice(stats.defense)}
                <br />
                Armor {stats.armor}, strength {stats.strength}
              </p>
              {stats.ability && (
                <p class="small">
                  <b>{stats.ability}.</b> {explainAbilityOf(type, rules)}
                </p>
              )}
            </div>
          </li>
        );
      })}
    </ul>
  );
}
