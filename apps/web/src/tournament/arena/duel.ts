import type {
  ByTeam,
  Condition,
  Fighter,
  TournamentEvent,
  TournamentView,
} from '@parlor/tournament';

export type Standing = Fighter & { readonly condition: Condition };

/** The two in the arena, as the latest event left them. */
export function duelOf(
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
