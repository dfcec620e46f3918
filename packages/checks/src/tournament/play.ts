// Plays a tournament program, run after run, and writes each down.
import { seededDice } from '@parlor/dice';
import type { CheckOptions } from '../checker.js';
import { Conversation } from '../conversation/conversation.js';
import { KnownPrompts } from '../conversation/known-prompts.js';
import { hasMadeUpWord, wordMaker } from '../conversation/made-up-words.js';
import { withSecondWord } from '../conversation/spaced-names.js';
import type { Play } from '../runner.js';
import { secondsOf, type Exchange, type Transcript } from '../transcript.js';
import { gamesIn, isOver, type Game } from './game.js';
import { FEWEST_RUNS, GAMES, planRuns, withNoRepeats, type Plan } from './plans.js';
import { TournamentPlayer, type Schedule } from './player.js';
import { showsNoNames } from './read.js';
import { TypeMenu } from './types.js';

/** No run starts after this, which only a program whose sleeps could not be cut comes to. */
const MOST_SECONDS = 60;
/** To be lost, flooded or hung again teaches little, and takes long. */
const MOST_DEAD_ENDS = { lost: 4, flooded: 6, hung: 8, 'not-started': 1 } as const;
/** Once it has hung, the runs that are left are only for what else they may show. */
const HASTY_TIMEOUT = 1;
/** The duels stop at the first of these. */
const DUEL_LIMITS = { duels: 10_000, seconds: 60, characters: 2 ** 27 } as const;

export interface TournamentTranscript extends Transcript {
  /** The number of games that it was to play. */
  readonly planned: number;
  /** The id of the one check that it was played for, if it is of no use to the others. */
  readonly only?: 'names' | 'rates';
}

/** Runs one program as often as it is asked, and remembers its prompts and its menu of types. */
export class TournamentRuns {
  ranOutOfTime: boolean = false;
  readonly #run: Play;
  readonly #options: CheckOptions;
  readonly #types: TypeMenu;
  readonly #known: KnownPrompts;
  readonly #makeName: (initial: string) => string;

  constructor(run: Play, types: readonly string[], options: CheckOptions) {
    [this.#run, this.#options] = [run, options];
    this.#types = new TypeMenu(types);
    this.#known = new KnownPrompts(options);
    this.#makeName = wordMaker(seededDice(options.seed, 1));
  }

  async playGames(onProgress: (share: number) => void): Promise<TournamentTranscript[]> {
    const [first = [], ...others] = planRuns(this.#types.all, seededDice(this.#options.seed));
    const transcripts = [await this.#playFirst(first)];
    const endings = transcripts.map(({ ending }) => ending.kind);
    // The first run's time is not counted, as it may have had to wait at each new prompt.
    let seconds = 0;
    const games = transcripts.flatMap(({ exchanges }) => gamesIn(exchanges));
    for (const [at, plans] of others.entries()) {
      const isAtDeadEnd = Object.entries(MOST_DEAD_ENDS).some(
        ([kind, most]) => endings.filter((it) => it === kind).length === most,
      );
      this.ranOutOfTime = seconds > MOST_SECONDS;
      const begun = games.filter(({ phase }) => phase !== 'menu').length;
      const isEnough = endings.length >= FEWEST_RUNS && begun >= GAMES;
      if (isEnough || isAtDeadEnd || this.ranOutOfTime) break;
      const isHasty = endings.includes('hung');
      const legible = showsNoNames(games, this.#types) ? plans.map(withNoRepeats) : plans;
      const transcript = await this.#playPlanned(legible, isHasty ? HASTY_TIMEOUT : Infinity);
      endings.push(transcript.ending.kind);
      games.push(...gamesIn(transcript.exchanges));
      if (!isHasty || transcript.ending.kind !== 'hung') transcripts.push(transcript);
      seconds += secondsOf(transcript);
      onProgress(Math.max(begun / GAMES, (at + 1) / others.length, seconds / MOST_SECONDS));
    }
    const takesNames = games.some(({ names }) => names.length > 1);
    return takesNames ? [...transcripts, await this.#playSpacedNames(first)] : transcripts;
  }

  /** Duel after duel in one run, as a new run within a second may repeat the last. */
  async playDuels(
    isWanted: (a: string, b: string) => boolean,
    onProgress: (share: number) => void,
  ): Promise<TournamentTranscript> {
    const { offered } = this.#types;
    const plans = offered.flatMap((a) =>
      offered.filter((b) => isWanted(a, b)).map((b): Plan => ({ sizes: [1, 1], types: [a, b] })),
    );
    let [characters, spent] = [0, 0];
    const schedule: Schedule = (game) => {
      const share = Math.max(game / DUEL_LIMITS.duels, spent);
      onProgress(share);
      return share < 1 ? plans[game % plans.length] : undefined;
    };
    const transcript = await this.#play(
      schedule,
      Infinity,
      this.#makeName,
      ({ printed, seconds }) => {
        characters += printed.length;
        this.ranOutOfTime ||= seconds >= DUEL_LIMITS.seconds;
        spent = Math.max(seconds / DUEL_LIMITS.seconds, characters / DUEL_LIMITS.characters);
      },
    );
    return { ...transcript, planned: 0, only: 'rates' };
  }

  /** Many programs that ask "Y/N" take only a small y. That is no fault of logic, so both are tried. */
  async #playFirst(plans: readonly Plan[]): Promise<TournamentTranscript> {
    let best = await this.#playPlanned(plans);
    // Getting further may bring more such questions, and a set is iterated as it grows.
    for (const meaning of this.#known.lettered) {
      if (meaning === 'exit' || stagesMissedIn(best) === 0) continue;
      this.#known.swapCase(meaning);
      const retried = await this.#playPlanned(plans);
      if (stagesMissedIn(retried) < stagesMissedIn(best)) best = retried;
      else this.#known.swapCase(meaning);
    }
    return best;
  }

  async #playPlanned(plans: readonly Plan[], timeout = Infinity): Promise<TournamentTranscript> {
    return {
      ...(await this.#play((game) => plans[game], timeout, this.#makeName)),
      planned: plans.length,
    };
  }

  async #playSpacedNames([plan]: readonly Plan[]): Promise<TournamentTranscript> {
    const schedule: Schedule = (game) =>
      plan && game === 0 ? { ...plan, sizes: [1, 1] } : undefined;
    const transcript = await this.#play(schedule, Infinity, (initial) =>
      withSecondWord(this.#makeName(initial)),
    );
    return { ...transcript, planned: 0, only: 'names' };
  }

  #play(
    schedule: Schedule,
    timeout: number,
    makeName: (initial: string) => string,
    onHeard?: (it: Exchange) => void,
  ): Promise<Transcript> {
    const player = new TournamentPlayer(schedule, this.#types, makeName);
    return this.#run(new Conversation(player, this.#known).hold(onHeard), {
      timeout: Math.min(timeout, this.#options.timeout),
    });
  }
}

/** Of those that a run comes to if each yes is taken as a yes. */
function stagesMissedIn({ exchanges, ending }: Transcript): number {
  const [first, second] = gamesIn(exchanges) as [Game, Game?];
  const hasEnded = isOver(first) || (first.phase === 'fights' && ending.kind === 'exited');
  const stages = [
    first.phase !== 'menu',
    first.names.length > 0,
    first.types.length > 2,
    first.pile === undefined ? hasEnded : hasMadeUpWord(first.pile),
    second !== undefined,
  ];
  return stages.filter((isReached) => !isReached).length;
}
