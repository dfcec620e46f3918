import { seededDice } from '@parlor/dice';
import { Acquaintance } from '../conversation/acquaintance.js';
import { Conversation, type Outcome } from '../conversation/conversation.js';
import { wordMaker } from '../conversation/made-up-words.js';
import { harmlessExitCode } from '../conversation/outcome.js';
import type { CheckOptions } from '../report.js';
import type { Runner } from '../visit.js';
import type { Game } from './game.js';
import { Player } from './player.js';
import { Series, type Schedule } from './series.js';
import { TypeMenu } from './types.js';

/** One tournament program, and what has been learnt of it. */
export class Program {
  readonly types: TypeMenu;
  readonly known: Acquaintance;
  readonly #run: Runner;
  readonly #makeName: (initial: string) => string;

  constructor(run: Runner, types: readonly string[], options: CheckOptions) {
    this.types = new TypeMenu(types);
    this.known = new Acquaintance(options);
    this.#run = run;
    this.#makeName = wordMaker(seededDice(options.seed, 1));
  }

  /** Runs it once. Every game goes to the schedule, and the last is given back as well. */
  async play(
    schedule: Schedule,
    timeout: number = this.known.timeout,
  ): Promise<{ last: Game; outcome: Outcome }> {
    const series = new Series(schedule, { sizes: [1, 1], types: this.types.all });
    const player = new Player(series, this.types, this.#makeName);
    const outcome = await this.#run(new Conversation(player, this.known).hold(), { timeout });
    const last = series.game;
    const hasReturned =
      harmlessExitCode(outcome) !== undefined && (last.isOver || last.replies.exit > 0);
    last.hasExited = outcome.ending.kind === 'exited' || hasReturned;
    last.isOver ||= last.hasExited && last.isLinedUp;
    schedule.record(last);
    return { last, outcome };
  }
}
