import type { Condition, Fighter, TournamentEvent } from '@parlor/tournament';
import type { JSX } from 'preact';
import { Portrait } from '../portrait.js';

/** A fighter, with the strength that they have now. */
export type Standing = Fighter & { readonly condition: Condition };

interface Props {
  readonly fighter: Standing;
  readonly event: TournamentEvent | undefined;
  readonly moment: number;
}

/** One of the two in the arena, acting out the latest event. */
export function FighterCard({ fighter, event, moment }: Props): JSX.Element {
  const { team, type, name, condition } = fighter;
  const isStriking = event?.kind === 'strike' && event.attacker.team === team;
  const pose = condition.strength === 0 ? 'fallen' : isStriking ? 'striking' : '';
  const badge = badgeFor(fighter, event);
  return (
    <div class="fighter" data-team={team}>
      <div class={`figure ${pose}`} key={moment}>
        <Portrait type={type} />
        {badge && <span class="badge">{badge}</span>}
      </div>
      <h3 class="clipped" title={name}>
        {name}
      </h3>
      <p class="muted small">{type}</p>
      <StrengthBar name={name} condition={condition} />
    </div>
  );
}

function badgeFor({ team }: Standing, event: TournamentEvent | undefined): string | undefined {
  if (event?.kind === 'strike' && event.defender.team === team)
    return event.defense.damage > 0 ? `−${event.defense.damage}` : 'Unhurt';
  if (event?.kind === 'recovered' && event.fighter.team === team)
    return `+${event.recovery.healed}`;
  if (event?.kind === 'fight-won') return event.winner === team ? 'Wins' : 'Falls';
  return undefined;
}

export function StrengthBar(props: {
  readonly name: string;
  readonly condition: Condition;
}): JSX.Element {
  const { strength, maximum } = props.condition;
  // House rules may let strength pass the maximum.
  const full = Math.max(strength, maximum);
  return (
    <div
      class="strength"
      role="meter"
      aria-label={`Strength of ${props.name}`}
      aria-valuemin={0}
      aria-valuemax={full}
      aria-valuenow={strength}
      aria-valuetext={`${strength} of ${maximum}`}
    >
      <span class="track">
        <span style={{ width: `${(100 * strength) / full}%` }} />
      </span>
      {strength}/{maximum}
    </div>
  );
}
