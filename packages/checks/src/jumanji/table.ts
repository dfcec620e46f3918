import { COLORS } from '@parlor/jumanji';
import type { Visitor } from '../conversation/conversation.js';
import {
  asGuesses,
  choose,
  chooseAny,
  hasYesAndNo,
  isYesOrNo,
  pressEnter,
} from '../conversation/replies.js';
import {
  repeatable,
  repliesOf,
  sayYesOrNo,
  whenTaken,
  type Reply,
} from '../conversation/replies.js';
import type { Screen, Words } from '../conversation/screen.js';
import { EXIT, PLAY, PRESS_ENTER } from '../conversation/vocabulary.js';
import { colourReplies, coloursIn, endsInColourMenu } from './colours.js';
import { AGAIN, COLOUR, FILE, NAME, PLAYER_COUNT } from './vocabulary.js';

export const PLAYERS: number = 4;
export const CARDS_FILE: string = 'cards.dat';
const MOST_ANSWERS = 300;
const LONGEST_PROMPT = 600;

type Question = 'name' | 'colour' | 'players' | 'file' | 'enter' | 'yes or no';

/** Seats four players in a phase 1 driver, and keeps what it prints. */
export class Table implements Visitor {
  /** Those that were taken. */
  readonly names: string[] = [];
  readonly colours: string[] = [];
  /** Whether the second player has asked for the first one's colour, and whether that was refused in words. */
  repeat: 'unsent' | 'sent' | 'refused' = 'unsent';
  /** All that it printed, and where the last name or colour was given. */
  output: string = '';
  seatedAt: number = 0;
  hasGuessed: boolean = false;
  hasGuessedAtSeating: boolean = false;
  readonly #offered: readonly string[];
  #colourMenu: Screen | undefined;
  /** Which of a colour's spellings the program takes. */
  #spelling: number = 0;
  #answers: number = 0;

  constructor(
    names: readonly string[],
    readonly triesRepeatedColour: boolean,
  ) {
    this.#offered = names;
  }

  get likelyMeaning(): Question {
    if (this.#isSeated) return 'enter';
    return this.names.length > this.colours.length ? 'colour' : 'name';
  }

  get #isSeated(): boolean {
    // The last player may be given the colour that is left.
    const hasMovedOn =
      this.colours.length === PLAYERS - 1 && this.output.length > this.seatedAt + LONGEST_PROMPT;
    return this.names.length >= PLAYERS && (this.colours.length >= PLAYERS || hasMovedOn);
  }

  hear(said: string): void {
    this.output += said;
    this.#answers++;
  }

  get hasHadEnough(): boolean {
    return this.#answers > MOST_ANSWERS;
  }

  noteGuess(_prompt: string, { meaning }: Reply): void {
    this.hasGuessed ||= meaning !== 'enter';
    this.hasGuessedAtSeating ||= !this.#isSeated;
  }

  noteRefusal({ meaning }: Reply): void {
    if (meaning === 'colour' && this.#isRepeatDue) this.repeat = 'refused';
  }

  repliesTo(screen: Screen): Reply[] {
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
    if (isYesOrNo(sentence) && (raw.includes('?') || sentence === screen.below[0]))
      return 'yes or no';
    if (/^\W*(please )?(press|hit)/i.test(raw) && PRESS_ENTER.test(text)) return 'enter';
    // Once all are seated, names and colours are only printed.
    if (!this.#isSeated) {
      const asksColour = COLOUR.test(text) || coloursIn([sentence]).length > 1;
      const isColourDue = this.names.length > this.colours.length;
      if (PLAYER_COUNT.test(text) && this.names.length === 0) return 'players';
      if (asksColour && (isColourDue || !NAME.test(text))) return 'colour';
      if (NAME.test(text) && !FILE.test(text)) return 'name';
    }
    if (FILE.test(text) && sentence === screen.below[0]) return 'file';
    return PRESS_ENTER.test(text) ? 'enter' : undefined;
  }

  #answer(question: Question, screen: Screen): Reply[] {
    switch (question) {
      case 'name':
        return this.#seating(
          repliesOf(question, this.#offered.slice(this.names.length, this.names.length + 1)),
          (name) => this.names.push(name),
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
    const choice = screen.choices.find(({ text }) => (this.#isSeated ? EXIT : PLAY).test(text));
    return choice ? asGuesses(choose('choice', choice, screen)) : chooseAny(screen);
  }

  get #isRepeatDue(): boolean {
    return this.triesRepeatedColour && this.colours.length === 1 && this.repeat === 'unsent';
  }

  #colourReplies(screen: Screen): Reply[] {
    // The spelling that worked for the first player must do for the repeat, or its refusal means nothing.
    const spellingsOf = (colour: string): Reply[] =>
      colourReplies(colour, this.#colourMenu, screen).slice(this.#spelling);
    const repeat = this.#isRepeatDue ? spellingsOf(this.colours[0] ?? '').slice(0, 1) : [];
    const fresh = COLORS.filter((colour) => !this.colours.includes(colour)).flatMap((colour) =>
      spellingsOf(colour).flatMap((reply, at) =>
        this.#seating([reply], () => {
          // A menu that leaves out the colours in use has refused it too.
          if (this.#isRepeatDue) this.repeat = 'refused';
          this.#spelling += at;
          this.colours.push(colour);
        }),
      ),
    );
    return [...this.#seating(repeat, () => (this.repeat = 'sent')), ...fresh];
  }

  #seating(replies: readonly Reply[], keep: (line: string) => void): Reply[] {
    return whenTaken(repeatable(replies), ({ line }) => {
      keep(line);
      this.seatedAt = this.output.length;
    });
  }
}
