import type { Dice } from '@parlor/dice';
import type { Dialogue } from '@parlor/transducer';
import type { TournamentEvent, TournamentView } from './events.js';
import { createCharacter, defaultNamer, type LineupEntry } from './roster.js';
import { TEAMS } from './team.js';
import { askForName, askForSize, askForType, askToPlay, askToShowPile } from './text/questions.js';
import { Tournament } from './tournament.js';

/** What the tournament game asks, and in which order. */
export class TournamentDialogue {
  readonly #dice: Dice;
  #tournament: Tournament = new Tournament();
  #entered: readonly LineupEntry[] | undefined;

  constructor(dice: Dice) {
    this.#dice = dice;
  }

  get view(): TournamentView {
    return { ...this.#tournament.view, entered: this.#entered };
  }

  /** The assignment's menu: any number of tournaments, each set up by questions. */
  *menu(): Dialogue<TournamentEvent> {
    yield { kind: 'opened' };
    let wantsToPlay = yield* askToPlay('Play');
    while (wantsToPlay) {
      this.#tournament = new Tournament();
      yield* this.#fight(yield* this.#askForLineups());
      if (yield* askToShowPile()) yield* this.#showPile();
      wantsToPlay = yield* askToPlay('Play again');
    }
  }

  /** One tournament, with no questions. */
  *withLineup(lineup: readonly LineupEntry[]): Dialogue<TournamentEvent> {
    for (const entry of lineup) this.#tournament.enter(createCharacter(entry));
    yield* this.#fight(lineup);
    yield* this.#showPile();
  }

  *#askForLineups(): Dialogue<TournamentEvent, LineupEntry[]> {
    const sizes = { A: yield* askForSize('A'), B: yield* askForSize('B') };
    yield { kind: 'types-shown' };

    const lineup: LineupEntry[] = [];
    const nextDefaultName = defaultNamer();
    for (const team of TEAMS) {
      for (let place = 1; place <= sizes[team]; place++) {
        const type = yield* askForType(team, place, sizes[team]);
        const entry = { team, type, name: yield* askForName(nextDefaultName(type)) };
        this.#tournament.enter(createCharacter(entry));
        lineup.push(entry);
      }
    }
    return lineup;
  }

  *#fight(lineup: readonly LineupEntry[]): Dialogue<TournamentEvent> {
    this.#entered = lineup;
    yield { kind: 'started', sizes: this.#tournament.sizes };
    yield* this.#tournament.play(this.#dice);
  }

  *#showPile(): Dialogue<TournamentEvent> {
    yield { kind: 'pile-shown' };
    for (const [index, fighter] of this.view.losers.entries()) {
      yield { kind: 'loser-shown', place: index + 1, fighter };
    }
  }
}
