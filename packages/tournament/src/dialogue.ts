import type { Dice } from '@parlor/dice';
import { accepts, Refusal } from '@parlor/input';
import type { Dialogue } from '@parlor/transducer';
import type { TournamentEvent, TournamentView } from './events.js';
import type { HouseRules } from './house-rules/house-rules.js';
import type { RuleSettings } from './house-rules/settings.js';
import { defaultNamer } from './roster.js';
import { TEAMS, type Team, type Fighter } from './team.js';
import { askForName, askForSize, askForType, askToPlay, askToShowPile } from './text/questions.js';
import { Tournament } from './tournament.js';

type Lineup = readonly Fighter[];

/** What the tournament game asks, and in which order. */
export class TournamentDialogue {
  readonly #dice: Dice;
  readonly #rules: HouseRules;
  /** What an event needs, to state the rules. */
  readonly #stated: { readonly rules?: RuleSettings };
  #tournament: Tournament;
  #entered: Lineup | undefined;

  constructor(dice: Dice, rules: HouseRules) {
    this.#dice = dice;
    this.#rules = rules;
    this.#stated = rules.areOurs ? {} : { rules: rules.toJSON() };
    this.#tournament = new Tournament(rules);
  }

  get view(): TournamentView {
    return { ...this.#tournament.view, entered: this.#entered };
  }

  /** The assignment's menu: any number of tournaments, each set up by questions. */
  *menu(): Dialogue<TournamentEvent> {
    yield { kind: 'opened', ...this.#stated };
    let wantsToPlay = yield* askToPlay('Play');
    while (wantsToPlay) {
      this.#tournament = new Tournament(this.#rules);
      this.#entered = yield* this.#askForLineups();
      yield { kind: 'started', sizes: this.#tournament.sizes };
      yield* this.#tournament.play(this.#dice);
      if (yield* askToShowPile()) yield* this.#showPile();
      wantsToPlay = yield* askToPlay('Play again');
    }
  }

  /** One tournament, with no questions. */
  *withLineup(lineup: Lineup): Dialogue<TournamentEvent> {
    for (const entry of lineup) this.#tournament.enter(this.#rules.createCharacter(entry));
    this.#entered = lineup;
    yield { kind: 'started', sizes: this.#tournament.sizes, ...this.#stated };
    yield* this.#tournament.play(this.#dice);
    yield* this.#showPile();
  }

  *#askForLineups(): Dialogue<TournamentEvent, Lineup> {
    const sizes = { A: yield* askForSize('A'), B: yield* askForSize('B') };
    yield { kind: 'types-shown', ...this.#stated };

    const lineup: Fighter[] = [];
    const oneOfEachType = new Map<string, Fighter>();
    const nextDefaultName = defaultNamer();
    for (const team of TEAMS) {
      const read = (line: string): string => this.#readType(line, team, oneOfEachType.values());
      for (let place = 1; place <= sizes[team]; place++) {
        const type = yield* askForType({ team, place, size: sizes[team] }, this.#rules.types, read);
        const entry = { team, type, name: yield* askForName(nextDefaultName(type)) };
        this.#tournament.enter(this.#rules.createCharacter(entry));
        oneOfEachType.set(team + type, entry);
        lineup.push(entry);
      }
    }
    return lineup;
  }

  /** Refuses a type that would have a fight without end against one that is `chosen` already, or leave team B no choice. */
  #readType(line: string, team: Team, chosen: Iterable<Fighter>): string {
    const type = this.#rules.readType(line);
    const entered = [...chosen, { team, type }];
    this.#rules.checkMeetings(entered);
    const checkOpponent = (other: string): void =>
      this.#rules.checkMeetings([...entered, { team: 'B', type: other }]);
    if (this.#rules.types.some((other) => accepts(checkOpponent, other))) return type;
    throw new Refusal(
      `With ${type} on Team A, any type on Team B would have a fight without end. Choose another.`,
    );
  }

  *#showPile(): Dialogue<TournamentEvent> {
    yield { kind: 'pile-shown' };
    for (const [index, fighter] of this.view.losers.entries()) {
      yield { kind: 'loser-shown', place: index + 1, fighter };
    }
  }
}
