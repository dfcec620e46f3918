import { Game, type Plan } from './game.js';

/** The games to play in one run of a program. */
export interface Schedule {
  /** The next game's plan, or nothing if it is time to exit. Asked once for each game. */
  next(seconds: number): Plan | undefined;
  /** Takes each game when there is no more to hear of it. */
  record(game: Game): void;
}

/** The games of one run, as they follow each other. */
export class Series {
  game: Game;
  /** The time that the run has taken. */
  seconds: number = 0;
  readonly #schedule: Schedule;
  /** The menus that have led to a new game, and so are not met in the middle of one. */
  readonly #doors = new Set<string>();
  #lastMenu: string | undefined;
  #upcoming: { readonly plan: Plan | undefined } | undefined;
  #unplannedGames: number = 0;

  /** `spare` is played if the program starts a game unasked. */
  constructor(schedule: Schedule, spare: Plan) {
    this.#schedule = schedule;
    const plan = schedule.next(0);
    this.game = new Game(plan ?? spare);
    if (!plan) this.#upcoming = { plan };
  }

  get wantsGame(): boolean {
    return this.game.hasBegun ? this.#nextPlan !== undefined : !this.#upcoming;
  }

  isDoor(menu: string): boolean {
    return this.#doors.has(menu);
  }

  passThrough(menu: string): void {
    this.#lastMenu = menu;
  }

  /** A game to follow this one, unless the way out has been missed too often. */
  following(): Game | undefined {
    if (this.#unplannedGames > 1) return undefined;
    const game = new Game(this.#nextPlan ?? this.game.plan, this.game.names);
    // A guess between the two may have been a part of this one's set-up.
    for (const guess of this.game.guesses) game.guesses.add(guess);
    return game;
  }

  /** Called at each answer of a set-up, with the game that it belongs to. */
  setUp(game: Game): void {
    if (!game.hasBegun && this.#lastMenu !== undefined) this.#doors.add(this.#lastMenu);
    if (game !== this.game) {
      if (!this.#nextPlan) this.#unplannedGames++;
      this.#schedule.record(this.game);
      [this.game, this.#upcoming] = [game, undefined];
    }
    game.startListening();
  }

  get #nextPlan(): Plan | undefined {
    return (this.#upcoming ??= { plan: this.#schedule.next(this.seconds) }).plan;
  }
}
