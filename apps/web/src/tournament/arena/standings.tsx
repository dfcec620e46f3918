import { TEAMS, type Condition, type Fighter, type TournamentView } from '@parlor/tournament';
import type { JSX } from 'preact';
import { Portrait } from '../portrait.js';
import { useFirst } from '../use-first.js';
import { StrengthBar } from './fighter-card.js';

/** The two queues and the stack. */
export function Standings({ view }: { readonly view: TournamentView }): JSX.Element {
  return (
    <div class="standings">
      {TEAMS.map((team) => (
        <Fighters
          key={team}
          title={`Team ${team}`}
          order="front first"
          fighters={view.lineups[team]}
        />
      ))}
      <Fighters title="Loser pile" order="top first" fighters={view.losers} />
    </div>
  );
}

interface Props {
  readonly title: string;
  readonly order: string;
  readonly fighters: readonly (Fighter & { readonly condition?: Condition })[];
}

function Fighters({ title, order, fighters }: Props): JSX.Element {
  const [shown, more] = useFirst(fighters);
  return (
    <section class="panel stack" aria-label={title}>
      <div class="row spread">
        <h2>{title}</h2>
        <p class="muted small">{fighters.length === 0 ? 'nobody' : order}</p>
      </div>
      <ol class="stack">
        {shown.map(({ team, type, name, condition }, at) => (
          <li key={at} data-team={team}>
            <Portrait type={type} />
            <div>
              <p>{name}</p>
              <p class="muted small">{condition ? type : `${type}, Team ${team}`}</p>
            </div>
            {condition && <StrengthBar name={name} condition={condition} />}
          </li>
        ))}
      </ol>
      {more}
    </section>
  );
}
