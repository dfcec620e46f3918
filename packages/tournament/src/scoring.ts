import type { Result } from './events.js';
import { otherTeam, type ByTeam, type Team } from './team.js';

export const POINTS_FOR_A_WIN: number = 2;
export const POINTS_FOR_A_LOSS: number = -1;

/** The score, from how many fights each team has won. */
export function scoreOf(wins: ByTeam<number>): ByTeam<number> {
  const points = (team: Team): number =>
    POINTS_FOR_A_WIN * wins[team] + POINTS_FOR_A_LOSS * wins[otherTeam(team)];
  return { A: points('A'), B: points('B') };
}

/** The score decides, not which team still has fighters. */
export function resultOf(score: ByTeam<number>): Result {
  if (score.A === score.B) return 'tie';
  return score.A > score.B ? 'A' : 'B';
}
