import { describeDice, explainAbility, FIGHTER_TYPES, statsOf } from '@parlor/tournament';
import type { JSX } from 'preact';
import { Portrait } from '../portrait.js';

/** The five types, with stats read from the real classes. */
export function Roster(): JSX.Element {
  return (
    <ul class="roster" aria-label="The fighters">
      {FIGHTER_TYPES.map((type) => {
        const stats = statsOf(type);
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
                  <b>{stats.ability}.</b> {explainAbility(stats.ability)}
                </p>
              )}
            </div>
          </li>
        );
      })}
    </ul>
  );
}
