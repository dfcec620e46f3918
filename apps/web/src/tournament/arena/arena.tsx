import './arena.css';
import {
  describeAbility,
  describeRecovery,
  TEAMS,
  type ByTeam,
  type TournamentEvent,
  type TournamentView,
} from '@parlor/tournament';
import type { JSX } from 'preact';
import { PlayOn, SpeedControl } from '../../shell/controls/pace.js';
import { current } from '../current.js';
import { FighterCard, type Standing } from './fighter-card.js';
import { Score } from './score.js';

/** The fight that is going on. */
export function Arena(): JSX.Element {
  const { view, events, moment } = current.scene.value;
  const latest = events.at(-1);
  const duel = duelOf(events, view);
  const round = events.findLast((event) => 'round' in event)?.round ?? view.losers.length + 1;
  const abilities =
    latest?.kind === 'strike' ? [latest.attack.ability, latest.defense.ability] : [];
  return (
    <section class="arena panel stack" aria-label="The fight">
      <Score score={view.score}>
        <h2>Round {round}</h2>
      </Score>
      <div class="duel">
        {TEAMS.map((team) => {
          const fighter = duel[team];
          return (
            fighter && <FighterCard key={team} fighter={fighter} event={latest} moment={moment} />
          );
        })}
      </div>
      {/* Not at the top, where Fight was, and above the commentary, whose height changes. */}
      <div class="pace">
        <SpeedControl speed={current.speed} />
        <button onClick={() => current.skipTo(({ kind }) => kind === 'fight-started')}>
          Next round
        </button>
        <PlayOn current={current} label="Skip to the end" />
      </div>
      <div class="commentary">
        <p>{latest && commentOn(latest)}</p>
        {abilities.map(
          (ability) =>
            ability && (
              <p class="ability" key={`${ability} ${moment}`}>
                {describeAbility(ability)}
              </p>
            ),
        )}
      </div>
    </section>
  );
}

/** The cards say who, so this is shorter than the log's line. */
function commentOn(event: TournamentEvent): string {
  switch (event.kind) {
    case 'fight-started':
      return `Team ${event.first} strikes first.`;
    case 'strike': {
      const { roll, armor, damage } = event.defense;
      const guard = roll === undefined ? 'no defense roll' : `defense ${roll}, armor ${armor}`;
      return `Attack ${event.attack.roll}, ${guard}: damage ${damage}.`;
    }
    case 'fight-won':
      return `Team ${event.winner} wins the round.`;
    case 'recovered':
      return `The winner ${describeRecovery(event)}.`;
    default:
      return '';
  }
}

/** The two in the arena, as the latest event left them. */
function duelOf(
  events: readonly TournamentEvent[],
  { lineups }: TournamentView,
): ByTeam<Standing | undefined> {
  const won = events.slice(-2).find((event) => event.kind === 'fight-won');
  const lastStrike = events.findLast((event) => event.kind === 'strike');
  if (!won || !lastStrike) return { A: lineups.A[0], B: lineups.B[0] };

  // The game has already sent the winner to the back, and the loser to the pile.
  const winner = lineups[won.winner].at(-1);
  const loser = { ...lastStrike.defender, condition: lastStrike.condition };
  return won.winner === 'A' ? { A: winner, B: loser } : { A: loser, B: winner };
}
