import { resultOf, scoreOf, type Result, type Scoring } from '../scoring.js';
import type { ByTeam, Team } from '../team.js';

/** Tournaments summed by how they ended, as counts or as chances. */
export interface EndingTotals {
  readonly results: Readonly<Record<Result, number>>;
  readonly survives: ByTeam<number>;
  readonly fights: number;
}

/** A weight for each way that a tournament can end. Who is left standing fixes all the rest. */
export class Endings {
  /** At `evenAt` + A's fighters left - B's fighters left. One of the two is 0. */
  readonly weights: Float64Array;
  readonly evenAt: number;
  readonly #sizes: ByTeam<number>;
  readonly #scoring: Scoring;

  constructor(sizes: ByTeam<number>, scoring: Scoring) {
    this.#scoring = scoring;
    this.#sizes = sizes;
    this.weights = new Float64Array(sizes.A + sizes.B + 1);
    this.evenAt = sizes.B;
  }

  totals(): EndingTotals {
    const results: Record<Result, number> = { A: 0, B: 0, tie: 0 };
    const survives: Record<Team, number> = { A: 0, B: 0 };
    let fights = 0;
    this.weights.forEach((weight, at) => {
      if (weight === 0) return;
      const lead = at - this.evenAt;
      // A team has won one fight for each fighter that the other has lost.
      const wins = { A: this.#sizes.B - Math.max(-lead, 0), B: this.#sizes.A - Math.max(lead, 0) };
      results[resultOf(scoreOf(wins, this.#scoring))] += weight;
      survives[lead > 0 ? 'A' : 'B'] += weight;
      fights += weight * (wins.A + wins.B);
    });
    return { results, survives, fights };
  }
}
