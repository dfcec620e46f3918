import type { ByTeam, Team } from '@parlor/tournament';
import type { ComponentChildren, JSX } from 'preact';

interface Props {
  readonly score: ByTeam<number>;
  /** What stands between the two scores. */
  readonly children: ComponentChildren;
}

export function Score({ score, children }: Props): JSX.Element {
  const side = (team: Team): JSX.Element => (
    <p data-team={team}>
      Team {team} <b>{score[team]}</b>
    </p>
  );
  return (
    <div class="score">
      {side('A')}
      {children}
      {side('B')}
    </div>
  );
}
