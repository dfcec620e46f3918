// Every tournament that the rules allow, as the real `Tournament` plays it.
import { everyOutcome } from '@parlor/dice';
import { HouseRules, Tournament, type Team } from '@parlor/tournament';

/** One round. Fighters are numbered in the order in which they were entered. */
export interface Round {
  readonly pair: readonly [number, number];
  readonly winner: number;
  readonly loser: number;
}

/** Each team's fighters, front first. */
export type Lineups = Readonly<Record<Team, readonly number[]>>;

// The first blow always kills, so the coin for the first strike is all the chance there is.
const SUDDEN_DEATH = {
  recovery: { points: 0 },
  fighters: { Mayfly: { attack: '2d1', defense: '1d1', armor: 0, strength: 1 } },
};

const known = new Map<string, readonly (readonly Round[])[]>();

export function everyTournament(lineups: Lineups): readonly (readonly Round[])[] {
  const key = JSON.stringify(lineups);
  const tournaments = known.get(key) ?? playAll(lineups);
  known.set(key, tournaments);
  return tournaments;
}

function playAll(lineups: Lineups): Round[][] {
  const rules = new HouseRules(SUDDEN_DEATH);
  const outcomes = everyOutcome((dice) => {
    const tournament = new Tournament(rules);
    for (const team of ['A', 'B'] as const) {
      for (const who of lineups[team])
        tournament.enter(rules.createCharacter({ team, type: 'Mayfly', name: `${who}` }));
    }
    return [...tournament.play(dice)].flatMap((event): Round[] => {
      if (event.kind !== 'fight-won') return [];
      const [a, b] = [Number(event.fighters.A.name), Number(event.fighters.B.name)];
      const [winner, loser] = event.winner === 'A' ? [a, b] : [b, a];
      return [{ pair: [a, b], winner, loser }];
    });
  });
  return Array.from(outcomes, ([rounds]) => rounds);
}
