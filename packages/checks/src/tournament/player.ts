import { plain } from '../conversation/phrases.js';
import type { Player } from '../conversation/conversation.js';
import {
  asGuesses,
  chooseAny,
  pressEnter,
  repeatable,
  repliesOf,
  sayYesOrNo,
  takeOffer,
  withEffect,
  type Reply,
} from '../conversation/replies.js';
import type { Screen } from '../conversation/screen.js';
import { EXIT, NO, REQUEST } from '../conversation/vocabulary.js';
import type { Exchange } from '../transcript.js';
import {
  afterExchange,
  countOf,
  gameFor,
  hasShownNames,
  isLinedUp,
  isOver,
  isSetUp,
  NEW_GAME,
  type Game,
  type SetUpEffect,
} from './game.js';
import type { Plan } from './plans.js';
import { isSpent, menuOf, offersAnotherGame, playOrExit, waitsToFight } from './play-menu.js';
import { keyOfNextPick, readQuestion, type Context, type Question } from './question.js';
import { addAnother, giveName, giveSize, giveType } from './set-up.js';
import type { TypeMenu } from './types.js';
import { DEFAULT_NAME, NAME, PILE } from './vocabulary.js';

/** A choice of Play or Exit may lead to a main menu, and need making again. More is going nowhere. */
export const MOST_TRIES: number = 3;
/** For one game. Five a side take a few hundred blows, each of which may want Enter. */
export const MOST_ANSWERS: number = 3000;
const MOST_FIGHTERS = 26;
/** A program may start a game unasked. After so many, the way out has been missed. */
const MOST_UNPLANNED_GAMES = 2;
const TEAM_NAMES = ['Reds', 'Golds'] as const;

/** The plan of each game of a run, counted from 0, or nothing if it is time to exit. */
export type Schedule = (game: number) => Plan | undefined;

/** Plays a tournament program as a person would. Where it has got to is its game's `phase`. */
export class TournamentPlayer implements Player {
  readonly #schedule: Schedule;
  readonly #types: TypeMenu;
  readonly #makeName: (initial: string) => string;
  /** The menus that have led to a new game, and so are not met in the middle of one. */
  readonly #startMenus = new Set<string>();
  #game: Game = NEW_GAME;
  /** The schedule's answer for each game so far. */
  readonly #plans: (Plan | undefined)[];
  #nextName: string;
  #teamsNamed: number = 0;
  #lastAsked: Screen | undefined;

  constructor(schedule: Schedule, types: TypeMenu, makeName: (initial: string) => string) {
    [this.#schedule, this.#types, this.#makeName] = [schedule, types, makeName];
    this.#plans = [schedule(0)];
    this.#nextName = makeName('A');
  }

  get likelyMeaning(): string {
    const game = this.#game;
    if (countOf('play', game) > 0) return 'size';
    if (game.phase === 'menu') return 'play';
    if (isLinedUp(game)) return game.pile === undefined ? 'pile' : 'play';
    return game.types.length > game.names.length ? 'name' : 'type';
  }

  get hasHadEnough(): boolean {
    return this.#game.since.length > MOST_ANSWERS;
  }

  hear(exchange: Exchange): void {
    const effect = exchange.isRefusal ? undefined : exchange.answer?.effect;
    const game = gameFor(effect, this.#game);
    const menu = this.#game.since.findLast(({ value }) => value !== undefined)?.value;
    if (isSetUp(effect) && game.phase === 'menu' && menu) this.#startMenus.add(menu);
    if (game !== this.#game) this.#plans.push(this.#schedule(this.#plans.length));
    if (effect === 'name') this.#nextName = this.#makeName('A');
    if (effect === 'team name') this.#teamsNamed++;
    this.#game = afterExchange(game, exchange);
  }

  repliesTo(screen: Screen): Reply[] {
    const context = { screen, game: this.#game, types: this.#types };
    if (!isLinedUp(this.#game)) this.#types.learnFrom(screen);
    if (screen.lines.length > 0) this.#lastAsked = screen;
    const question = this.#wantsMoreTypes(screen) ? 'type' : readQuestion(context);
    if (question === 'type' && !this.#types.isMenu(screen)) this.#types.learnFrom(screen, true);
    return question ? this.#answer(question, context) : asGuesses(this.#guess(context));
  }

  /** One prompt may ask for a whole lineup of types. */
  #wantsMoreTypes({ lines }: Screen): boolean {
    const asked = plain(this.#lastAsked?.lines.join() ?? '');
    const isAfterType = this.#game.phase === 'set-up' && this.#game.setUp.at(-1)?.effect === 'type';
    return lines.length === 0 && isAfterType && !NAME.test(asked);
  }

  #answer(question: Question, context: Context): Reply[] {
    const { screen, game } = context;
    switch (question) {
      case 'play':
      case 'quit':
        return this.#playOrExit(question, context);
      case 'size':
      case 'type':
      case 'name':
        return this.#setUp(question, context);
      case 'team name': {
        const name = TEAM_NAMES[this.#teamsNamed % 2] ?? '';
        return withEffect(question, repeatable(repliesOf(question, [name])));
      }
      case 'name it':
        return takeOffer(
          question,
          screen,
          ({ text }) => !DEFAULT_NAME.test(text) && !NO.test(text),
        );
      case 'another':
        return addAnother(context, this.#planOf(game));
      case 'pick':
        return withEffect(question, repliesOf(question, [keyOfNextPick(context) ?? '']));
      case 'pile':
        return showPile(context);
      case 'confirm':
        return sayYesOrNo(question, true, screen);
      case 'enter':
        return pausing(pressEnter(), game);
      case 'yes or no':
        return pausing(repeatable(asGuesses(sayYesOrNo(question, false, screen))), game);
      case 'choice':
        return pausing(chooseAny(screen), game);
    }
  }

  /** For a prompt with no known words, or no words at all: whatever is due. */
  #guess(context: Context): Reply[] {
    const { game, screen } = context;
    const lastLine = screen.lines.at(-1) ?? '';
    const isPrompt =
      /[?:>]$/.test(lastLine) ||
      screen.sentences.slice(0, 1).some(({ text }) => REQUEST.test(text));
    const isSizeDue = game.phase === 'menu' || (isOver(game) && countOf('play', game) > 0);
    if (isSizeDue && isPrompt) return this.#setUp('size', context);
    if (game.phase === 'menu' || isLinedUp(game) || hasShownNames(game))
      return pausing(pressEnter(), game);
    const isOfSecond = lastLine === '' || /\b(2|b|two|second)\b/i.test(lastLine);
    if (game.sizes.length === 1 && game.types.length + game.names.length === 0 && isOfSecond)
      return this.#setUp('size', context);
    return this.#setUp(game.types.length > game.names.length ? 'name' : 'type', context);
  }

  #setUp(question: SetUpEffect, context: Context): Reply[] {
    const game = gameFor(question, this.#game);
    const unplanned = this.#plans.slice(1).filter((plan) => !plan).length;
    const isTooMuch =
      countOf('exit', this.#game) > 0 ||
      game.types.length + game.names.length >= 2 * MOST_FIGHTERS ||
      (game !== this.#game && unplanned >= MOST_UNPLANNED_GAMES);
    if (isTooMuch) return [];
    if (question === 'name') return giveName(game, this.#nextName);
    return (question === 'size' ? giveSize : giveType)({ ...context, game }, this.#planOf(game));
  }

  /** For this game or the next. One that was not planned gets the last plan that there was. */
  #planOf(game: Game): Plan {
    const next = game === this.#game ? undefined : this.#schedule(this.#plans.length);
    return next ?? this.#plans.findLast(Boolean) ?? { sizes: [1, 1], types: this.#types.all };
  }

  #playOrExit(question: 'play' | 'quit', { screen, game }: Context): Reply[] {
    if (countOf('exit', game) >= MOST_TRIES) return [];
    const menu = menuOf(screen);
    const isBetweenGames = isOver(game) || this.#startMenus.has(menu) || offersAnotherGame(screen);
    const hasFighters = game.types.length + game.names.length > 1;
    if (game.phase !== 'menu' && (!isBetweenGames || !hasFighters || waitsToFight(screen, game)))
      return pausing(repeatable(playOrExit('play', question, screen, true)), game, menu);

    const plan = game.phase === 'menu' ? this.#plans[0] : this.#schedule(this.#plans.length);
    const choice =
      plan && countOf('play', game) < MOST_TRIES && !isSpent(screen, game) ? 'play' : 'exit';
    return withEffect(choice, repeatable(playOrExit(choice, question, screen)), menu);
  }
}

/** Replies that only let the program go on. In the fights, it should not have asked. */
function pausing(replies: Reply[], { phase }: Game, menu?: string): Reply[] {
  return withEffect(phase === 'fights' ? 'pause' : undefined, replies, menu);
}

function showPile({ screen, game }: Context): Reply[] {
  if (game.pile !== undefined) return sayYesOrNo('pile', false, screen);
  const offers = screen.choices.filter(({ text }) => !NO.test(text) && !EXIT.test(text));
  const offer = offers.find(({ text }) => PILE.test(text)) ?? offers[0];
  return withEffect(
    'pile',
    takeOffer('pile', screen, (choice) => choice === offer),
  );
}
