import { otherTeam, type ByTeam, type Team } from './team.js';

/** Which team the score favours. */
export type Result = Team | 'tie';

/** The points that a team gets for each fight. */
export interface Scoring {
  readonly win: number;
  readonly loss: number;
}

export const OUR_SCORING: Scoring = { win: 2, loss: -1 };

/** The score, from how many fights each team has won. */
export function scoreOf(wins: ByTeam<number>, { win, loss }: Scoring): ByTeam<number> {
  const points = (team: Team): number => win * wins[team] + loss * wins[otherTeam(team)];
  return { A: points('A'), B: points('B') };
}

/** The score decides, not which team still has fighters. */
export function resultOf(score: ByTeam<number>): Result {
  if (score.A === score.B) return 'tie';
  return score.A > score.B ? 'A' : 'B';
}
