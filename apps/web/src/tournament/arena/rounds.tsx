import { TEAMS, type TournamentEvent } from '@parlor/tournament';
import type { JSX } from 'preact';
import { current } from '../current.js';
import { useFirst } from '../use-first.js';

type Of<Kind> = Extract<TournamentEvent, { kind: Kind }>;

/** Each round so far: who met, who won, and with what strength. */
export function Rounds(): JSX.Element | null {
  const { milestones, view } = current.scene.value;
  const won = milestones.filter((event) => event.kind === 'fight-won');
  const rests = milestones.filter((event) => event.kind === 'recovered');
  // A game from the terminal's menu may have had several tournaments, and this is the last.
  const rounds = rests
    .map((rest, at) => ({ ...(won[at] as Of<'fight-won'>), rest }))
    .slice(won.length - view.losers.length);
  const [shown, more] = useFirst(rounds);
  if (rounds.length === 0) return null;

  return (
    <section class="rounds panel stack">
      <table>
        <caption>
          <h2>Rounds</h2>
        </caption>
        <thead>
          <tr>
            <th>
              <abbr title="Round">#</abbr>
            </th>
            {TEAMS.map((team) => (
              <th key={team}>Team {team}</th>
            ))}
            <th>Won by</th>
          </tr>
        </thead>
        <tbody>
          {shown.map(({ round, fighters, winner, rest: { condition, recovery } }) => (
            <tr key={round}>
              <th scope="row">{round}</th>
              {TEAMS.map((team) => (
                <td key={team} data-team={team} class={team === winner ? 'won' : 'muted'}>
                  {fighters[team].name}
                </td>
              ))}
              <td>
                {winner}, at {condition.strength - recovery.healed}/{condition.maximum}
              </td>
            </tr>
          ))}
        </tbody>
      </table>
      {more}
    </section>
  );
}
