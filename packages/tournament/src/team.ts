import { readWholeNumber, Refusal, wordReader } from '@parlor/input';

/** The two sides, in order. */
export const TEAMS = ['A', 'B'] as const;

/** One of the two sides. */
export type Team = (typeof TEAMS)[number];

/** One value for each team. */
export type ByTeam<Value> = Readonly<Record<Team, Value>>;

/** Who a fighter is. Types and names may repeat. */
export interface Fighter {
  readonly team: Team;
  readonly type: string;
  readonly name: string;
}

export const MAX_TEAM_SIZE: number = 100_000;

/** Makes a value for each team. */
export function byTeam<Value>(make: (team: Team) => Value): ByTeam<Value> {
  return { A: make('A'), B: make('B') };
}

/** The opposing team. */
export function otherTeam(team: Team): Team {
  return team === 'A' ? 'B' : 'A';
}

/** Reads a team by its letter or its number. */
export const readTeam: (text: string) => Team = wordReader('The team must be A or B', TEAMS, {
  A: ['1', 'Team A', 'Team 1', 'Team No.1'],
  B: ['2', 'Team B', 'Team 2', 'Team No.2'],
});

/** Reads how many fighters a team has. */
export function readTeamSize(text: string): number {
  return readWholeNumber(text, 'The number of fighters', 1, MAX_TEAM_SIZE);
}

/** What is wrong with a team of this size, if anything. */
export function teamSizeFault(team: Team, size: number): string | undefined {
  if (size >= 1 && size <= MAX_TEAM_SIZE) return undefined;
  return `Team ${team} has ${size || 'no'} fighters; give each team 1 to ${MAX_TEAM_SIZE}.`;
}

/** Throws a `Refusal` unless both teams have a size that is allowed. */
export function checkTeamSizes(sizes: ByTeam<number>): void {
  const fault = teamSizeFault('A', sizes.A) ?? teamSizeFault('B', sizes.B);
  if (fault) throw new Refusal(fault);
}
