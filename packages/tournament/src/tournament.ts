import type { Dice } from '@parlor/dice';
import type { Character } from './characters/character.js';
import { LinkedQueue } from './containers/linked-queue.js';
import { LinkedStack } from './containers/linked-stack.js';
import type { FightEvent, TournamentView } from './events.js';
import { fight } from './fight.js';
import { firstIn, SCHEDULES, teamsFor, toss, type Schedule } from './first-striker.js';
import { OUR_RULES, type HouseRules } from './house-rules/house-rules.js';
import { resultOf, scoreOf } from './scoring.js';
import { checkTeamSizes, otherTeam, type ByTeam, type Team } from './team.js';

/**
 * Two lineups and the loser pile, and the rules that move fighters between them.
 *
 * @example
 * const tournament = new Tournament();
 * tournament.enter(new Medusa('Gorgo', 'A'));
 * tournament.enter(new Vampire('Vlad', 'B'));
 * [...tournament.play(dice)].at(-1); // { kind: 'finished', result: 'B', ... }
 */
export class Tournament {
  readonly #lineups: ByTeam<LinkedQueue<Character>> = {
    A: new LinkedQueue(),
    B: new LinkedQueue(),
  };
  readonly #loserPile = new LinkedStack<Character>();
  readonly #entered = new Set<Character>();
  readonly #wins: Record<Team, number> = { A: 0, B: 0 };
  readonly #rules: HouseRules;

  constructor(rules: HouseRules = OUR_RULES) {
    this.#rules = rules;
  }

  /** Puts a fighter at the back of their team's lineup. Nobody can be entered twice. */
  enter(fighter: Character): void {
    admit(fighter, this.#entered);
    this.#lineups[fighter.team].enqueue(fighter);
  }

  /** How many fighters each team has in its lineup. */
  get sizes(): ByTeam<number> {
    return { A: this.#lineups.A.size, B: this.#lineups.B.size };
  }

  get view(): TournamentView {
    const lineup = (team: Team): TournamentView['lineups'][Team] =>
      Array.from(this.#lineups[team], (fighter) => ({
        ...fighter.toJSON(),
        condition: fighter.condition,
      }));
    return {
      lineups: { A: lineup('A'), B: lineup('B') },
      losers: Array.from(this.#loserPile, (fighter) => fighter.toJSON()),
      score: scoreOf(this.#wins, this.#rules.scoring),
    };
  }

  /** Fights until a lineup is empty, only as fast as the events are pulled. */
  *play(dice: Dice): Generator<FightEvent, void, void> {
    checkTeamSizes(this.sizes);
    this.#rules.checkMeetings(this.#entered);
    const schedule = toss<Schedule>(SCHEDULES[this.#rules.first], dice);
    const { A, B } = this.#lineups;
    while (A.size > 0 && B.size > 0) yield* this.#playRound(schedule, dice);

    const score = scoreOf(this.#wins, this.#rules.scoring);
    yield { kind: 'finished', score, result: resultOf(score), survivor: A.size > 0 ? 'A' : 'B' };
  }

  *#playRound(schedule: Schedule, dice: Dice): Generator<FightEvent, void, void> {
    const round = this.#loserPile.size + 1;
    const front = { A: this.#lineups.A.peek(), B: this.#lineups.B.peek() };
    const fighters = { A: front.A.toJSON(), B: front.B.toJSON() };
    const start = { A: front.A.condition, B: front.B.condition };
    const first = toss(teamsFor(firstIn(schedule, round)), dice);
    yield { kind: 'fight-started', round, fighters, first };

    const winner = yield* fight(front[first], front[otherTeam(first)], dice);
    const winnersLineup = this.#lineups[winner.team];
    winnersLineup.enqueue(winnersLineup.dequeue());
    this.#loserPile.push(this.#lineups[otherTeam(winner.team)].dequeue());
    this.#wins[winner.team]++;
    yield { kind: 'fight-won', round, fighters, winner: winner.team };

    const damage = winner.damageSince(start[winner.team]);
    const recovery = winner.recover(dice, this.#rules.recovery, damage);
    yield {
      kind: 'recovered',
      fighter: fighters[winner.team],
      recovery,
      condition: winner.condition,
    };
  }
}

/** Adds a fighter to those `entered`. Nobody can be entered twice, or when defeated. */
export function admit(fighter: Character, entered: Set<Character>): void {
  if (entered.has(fighter) || fighter.isDefeated) {
    throw new RangeError(`${fighter.name} is already entered or defeated. Make a new fighter.`);
  }
  entered.add(fighter);
}
