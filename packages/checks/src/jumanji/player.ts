import { COLORS } from '@parlor/jumanji';
import type { Player } from '../conversation/conversation.js';
import {
  asGuesses,
  choose,
  chooseAny,
  hasYesAndNo,
  isYesOrNo,
  pressEnter,
  repeatable,
  repliesOf,
  sayYesOrNo,
  withEffect,
  type Reply,
} from '../conversation/replies.js';
import type { Screen, Words } from '../conversation/screen.js';
import { EXIT, PLAY, PRESS_ENTER } from '../conversation/vocabulary.js';
import type { Exchange } from '../transcript.js';
import { colourReplies, coloursIn, endsInColourMenu } from './colours.js';
import { afterExchange, isSeated, NOBODY_SEATED, PLAYERS, type Seating } from './seating.js';
import { AGAIN, COLOUR, FILE, NAME, NAMES, PLAYER_COUNT } from './vocabulary.js';

export const CARDS_FILE: string = 'cards.dat';
const MOST_ANSWERS = 300;

type Question = 'name' | 'colour' | 'players' | 'file' | 'enter' | 'yes or no';

/** Seats four players in a phase 1 driver. */
export class DriverPlayer implements Player {
  readonly #names: readonly string[];
  readonly #repeatsColour: boolean;
  #seating: Seating = NOBODY_SEATED;
  #colourMenu: Screen | undefined;
  #lastAsked: Screen | undefined;
  /** The last line that it took for a colour. */
  #colourTaken: string | undefined;
  #answers: number = 0;

  constructor(names: readonly string[], repeatsColour: boolean) {
    [this.#names, this.#repeatsColour] = [names, repeatsColour];
  }

  get likelyMeaning(): Question {
    if (isSeated(this.#seating)) return 'enter';
    return this.#seating.names.length > this.#seating.colours.length ? 'colour' : 'name';
  }

  get hasHadEnough(): boolean {
    return this.#answers > MOST_ANSWERS;
  }

  hear(exchange: Exchange): void {
    const { answer, isRefusal } = exchange;
    if (answer?.effect === 'colour' && !isRefusal) this.#colourTaken = answer.line;
    this.#seating = afterExchange(this.#seating, exchange);
    if (!isRefusal) this.#answers++;
  }

  repliesTo(screen: Screen): Reply[] {
    if (screen.lines.length > 0) this.#lastAsked = screen;
    // "Enter the four names" is asked only once.
    const [last = { text: '' }] = screen.lines.length === 0 ? (this.#lastAsked?.below ?? []) : [];
    if (NAMES.test(last.text) && !COLOUR.test(last.text) && this.#seating.names.length < PLAYERS)
      return this.#answer('name', screen);
    if (coloursIn(screen.menu).length > 1) this.#colourMenu = screen;
    const read = (sentences: readonly Words[]): Question | undefined =>
      sentences.map((sentence) => this.#read(sentence, screen)).find(Boolean);
    const isColourMenu = endsInColourMenu(screen);
    const question =
      read(screen.below) ??
      (isColourMenu ? 'colour' : hasYesAndNo(screen) ? 'yes or no' : undefined);
    if (question) return this.#answer(question, screen);
    if (screen.endsInMenu) return this.#choose(screen);
    return asGuesses(this.#answer(this.likelyMeaning, screen));
  }

  #read(sentence: Words, screen: Screen): Question | undefined {
    const { text, raw } = sentence;
    const listsColours = coloursIn([sentence]).length > 1 && !isSeated(this.#seating);
    if (isYesOrNo(sentence) && !listsColours && (raw.includes('?') || sentence === screen.below[0]))
      return 'yes or no';
    if (/^\W*(please )?(press|hit)/i.test(raw) && PRESS_ENTER.test(text)) return 'enter';
    // Once all are seated, names and colours are only printed.
    if (!isSeated(this.#seating)) {
      const asksColour = COLOUR.test(text) || listsColours;
      const isColourDue = this.#seating.names.length > this.#seating.colours.length;
      if (PLAYER_COUNT.test(text) && this.#seating.names.length === 0) return 'players';
      if (asksColour && (isColourDue || !NAME.test(text))) return 'colour';
      if (NAME.test(text) && !FILE.test(text)) return 'name';
    }
    if (FILE.test(text) && sentence === screen.below[0]) return 'file';
    return PRESS_ENTER.test(text) ? 'enter' : undefined;
  }

  #answer(question: Question, screen: Screen): Reply[] {
    switch (question) {
      case 'name':
        return withEffect(
          question,
          repeatable(
            repliesOf(question, this.#names.slice(this.#seating.names.length).slice(0, 1)),
          ),
        );
      case 'colour':
        return this.#colourReplies(screen);
      case 'players':
        return repliesOf(question, [`${PLAYERS}`]);
      case 'file':
        return repliesOf(question, [CARDS_FILE]);
      case 'enter':
        return pressEnter();
      case 'yes or no':
        return repeatable(
          sayYesOrNo(
            question,
            !screen.sentences.slice(0, 2).some(({ text }) => AGAIN.test(text)),
            screen,
          ),
        );
    }
  }

  #choose(screen: Screen): Reply[] {
    const choice = screen.choices.find(({ text }) =>
      (isSeated(this.#seating) ? EXIT : PLAY).test(text),
    );
    return choice ? asGuesses(choose('choice', choice, screen)) : chooseAny(screen);
  }

  #colourReplies(screen: Screen): Reply[] {
    const { colours, repeat } = this.#seating;
    // The spelling that worked for the first player must do for the repeat, or its refusal means nothing.
    const spellingsOf = (colour: string): Reply[] =>
      repeatable(colourReplies(colour, this.#colourMenu, screen, this.#colourTaken));
    const isRepeatDue = this.#repeatsColour && colours.length === 1 && repeat === undefined;
    const repeated = isRepeatDue ? spellingsOf(colours[0] ?? '').slice(0, 1) : [];
    const fresh = COLORS.filter((colour) => !colours.includes(colour)).map((colour) =>
      withEffect('colour', spellingsOf(colour), colour),
    );
    return [...withEffect('repeat', repeated), ...fresh.flat()];
  }
}
