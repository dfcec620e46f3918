import type { Visitor } from '../conversation/conversation.js';
import { plain } from '../conversation/phrases.js';
import {
  asGuesses,
  chooseAny,
  pressEnter,
  repeatable,
  repliesOf,
} from '../conversation/replies.js';
import { sayYesOrNo, takeOffer, whenTaken, type Reply } from '../conversation/replies.js';
import type { Choice, Screen } from '../conversation/screen.js';
import { EXIT, NO, REQUEST } from '../conversation/vocabulary.js';
import type { Game } from './game.js';
import { menuOf, offersAnotherGame, playOrExit } from './play-menu.js';
import { readQuestion, type Context, type Question } from './question.js';
import type { Series } from './series.js';
import { addAnother, giveName, giveSize, giveType, pickNext, typeDue } from './set-up.js';
import type { TypeMenu } from './types.js';
import { DEFAULT_NAME, IN_USE, PILE } from './vocabulary.js';

/** A choice of Play or Exit may lead to a main menu, and need making again. More is going nowhere. */
export const MOST_TRIES: number = 3;
/** For one game. Five a side take a few hundred blows, each of which may want Enter. */
export const MOST_ANSWERS: number = 3000;
const MOST_FIGHTERS = 26;
const TEAM_NAMES = ['Reds', 'Golds'] as const;

/** Plays a tournament program as a person would. */
export class Player implements Visitor {
  readonly #series: Series;
  readonly #types: TypeMenu;
  readonly #makeName: (initial: string) => string;
  #teamsNamed: number = 0;
  #nextName: string;

  constructor(series: Series, types: TypeMenu, makeName: (initial: string) => string) {
    [this.#series, this.#types, this.#makeName] = [series, types, makeName];
    this.#nextName = makeName('A');
  }

  get #game(): Game {
    return this.#series.game;
  }

  get likelyMeaning(): string {
    const game = this.#game;
    if (game.replies.play > 0) return 'size';
    if (game.isLinedUp) return game.pile === undefined ? 'pile' : 'play';
    if (!game.hasBegun) return 'play';
    return game.types.length > game.names.length ? 'name' : 'type';
  }

  hear(said: string, seconds: number): void {
    this.#game.hear(said);
    this.#series.seconds = seconds;
  }

  get hasHadEnough(): boolean {
    return this.#game.answers > MOST_ANSWERS;
  }

  noteGuess(exchange: string, { line }: Reply): void {
    // Before the set-up and after it, a stray Enter changes nothing.
    if (line === '' && (this.#game.isLinedUp || !this.#game.hasBegun)) return;
    this.#game.guesses.add(exchange);
    this.#game.hasLateGuess ||= this.#game.hasShownNames;
  }

  noteRefusal({ meaning }: Reply, said: string): void {
    const type = typeDue(this.#game, this.#types);
    if (meaning === 'type' && this.#game.types.includes(type) && IN_USE.test(plain(said)))
      this.#game.refusedRepeat = type;
  }

  repliesTo(screen: Screen): Reply[] {
    const context = { screen, game: this.#game, types: this.#types };
    if (!this.#game.isLinedUp) this.#types.learnFrom(screen);
    const question = readQuestion(context);
    return question ? this.#answer(question, context) : asGuesses(this.#guess(context));
  }

  #answer(question: Question, context: Context): Reply[] {
    const { screen } = context;
    switch (question) {
      case 'play':
      case 'quit':
        return this.#playOrExit(question, screen);
      case 'size':
      case 'type':
      case 'name':
        return this.#setUp(question, context);
      case 'team name':
        return whenTaken(
          repeatable(repliesOf(question, [TEAM_NAMES[this.#teamsNamed % 2] ?? ''])),
          () => {
            // It may have been a fighter's name after all.
            this.#game.guesses.add(question);
            this.#teamsNamed++;
          },
        );
      case 'name it':
        return takeOffer(
          question,
          screen,
          ({ text }) => !DEFAULT_NAME.test(text) && !NO.test(text),
        );
      case 'another':
        return addAnother(context);
      case 'pick':
        return pickNext(context);
      case 'enter':
        return this.#pausing(pressEnter());
      case 'pile':
        return this.#showPile(screen);
      case 'confirm':
        return sayYesOrNo(question, true, screen);
      case 'yes or no':
        return this.#pausing(repeatable(asGuesses(sayYesOrNo(question, false, screen))));
      case 'choice':
        return this.#pausing(chooseAny(screen));
    }
  }

  /** For a prompt with no known words, or no words at all: whatever is due. */
  #guess(context: Context): Reply[] {
    const { game, screen } = context;
    const isPrompt =
      /[?:>]$/.test(screen.lines.at(-1) ?? '') ||
      screen.sentences.slice(0, 1).some(({ text }) => REQUEST.test(text));
    if (isPrompt && game.isOver && game.replies.play > 0) return this.#setUp('size', context);
    if (game.isLinedUp || game.hasShownNames || (!game.hasBegun && !isPrompt))
      return this.#pausing(pressEnter());
    const isOfSecond =
      screen.lines.length === 0 || /\b(2|b|two|second)\b/i.test(screen.lines.at(-1) ?? '');
    const wantsSize =
      game.sizes.length === 1 && game.types.length + game.names.length === 0 && isOfSecond;
    if (!game.hasBegun || wantsSize) return this.#setUp('size', context);
    return this.#setUp(game.types.length > game.names.length ? 'name' : 'type', context);
  }

  #pausing(replies: readonly Reply[]): Reply[] {
    const game = this.#game;
    return whenTaken(replies, () => (game.hasPaused ||= game.isLinedUp && !game.isOver));
  }

  #setUp(question: 'size' | 'type' | 'name', context: Context): Reply[] {
    const old = this.#game;
    const isNew = old.isOver || (question === 'size' && old.isLinedUp && old.hasShownNames);
    const game = isNew ? this.#series.following() : old;
    if (!game || old.replies.exit > 0 || game.types.length + game.names.length >= 2 * MOST_FIGHTERS)
      return [];
    const give = { size: giveSize, type: giveType, name: giveName }[question];
    return give({ ...context, game }, this.#nextName).map((reply) => ({
      ...reply,
      onTaken: (): void => {
        this.#series.setUp(game);
        reply.onTaken?.();
        if (question === 'name') this.#nextName = this.#makeName('A');
      },
    }));
  }

  #showPile(screen: Screen): Reply[] {
    const game = this.#game;
    if (game.pile !== undefined) return sayYesOrNo('pile', false, screen);
    const offers = screen.choices.filter(({ text }) => !NO.test(text) && !EXIT.test(text));
    const offer = offers.find(({ text }) => PILE.test(text)) ?? offers[0];
    return whenTaken(
      takeOffer('pile', screen, (choice: Choice) => choice === offer),
      () => game.turnTo('pile'),
    );
  }

  #playOrExit(question: 'play' | 'quit', screen: Screen): Reply[] {
    const [series, game, menu] = [this.#series, this.#game, menuOf(screen)];
    const isBetweenGames = game.isOver || series.isDoor(menu) || offersAnotherGame(screen);
    const isMidGame =
      game.hasBegun && !(isBetweenGames && game.types.length + game.names.length > 1);
    const reply =
      isMidGame || (series.wantsGame && game.replies.play < MOST_TRIES) ? 'play' : 'exit';
    if (game.replies.exit >= MOST_TRIES) return [];
    const replies = whenTaken(repeatable(playOrExit(reply, question, screen)), () =>
      series.passThrough(menu),
    );
    if (isMidGame) return this.#pausing(replies);
    return whenTaken(replies, () => {
      game.replies[reply]++;
      if (game.hasBegun) game.turnTo('aftermath');
    });
  }
}
