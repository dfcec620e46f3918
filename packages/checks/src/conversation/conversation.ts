import type { Ending, Heard, Visit } from '../visit.js';
import type { Acquaintance } from './acquaintance.js';
import { Doubts, type Doubt } from './doubts.js';
import { fixedPartsOf } from './made-up-words.js';
import { plain } from './phrases.js';
import { repeatable, repliesOf, type Reply } from './replies.js';
import { linesOf, Screen } from './screen.js';
import { REFUSAL, REMINDER } from './vocabulary.js';

/** The most for one answer to lead to the next question, in a program that prints as it sleeps. */
const MOST_TIMEOUTS_A_STEP = 30;
/** How long a quiet program is given to go on, if what it has printed is a clear question. */
const PATIENCE_SECONDS = 1.2;
const MOST_REPEATS = 25;
const KEPT_OF_TRANSCRIPT = 4000;

/** The side of a conversation that knows the assignment. */
export interface Visitor {
  /** Takes in what the program printed after an answer that it took. */
  hear(said: string, seconds: number): void;
  /** Replies to what is asked, best first. None if it is lost. Only a reply's `onTaken` moves the game on. */
  repliesTo(screen: Screen): Reply[];
  /** Told of each reply that it did not clearly understand: a guess, or text from an answers file. */
  noteGuess(exchange: string, reply: Reply): void;
  noteRefusal(reply: Reply, said: string): void;
  /** The meaning to suggest for a prompt that it has not understood. */
  readonly likelyMeaning: string;
  /** Whether it has been asked more than any program that ends would ask. */
  readonly hasHadEnough: boolean;
}

/** How a conversation ended. */
export interface Outcome {
  /** It is `lost` if the program was still asking, and we had no answer, and `slow` if it never came to ask. */
  readonly ending: Ending | { readonly kind: 'lost' } | { readonly kind: 'slow' };
  readonly lastReply?: Reply;
  /** Whether its last line looks like a question. */
  readonly wasAsking: boolean;
  /** The end of what both sides said, and of the program's standard error. */
  readonly transcript: string;
  readonly errors: string;
  readonly doubt?: Doubt;
  readonly seconds: number;
}

interface Asked {
  readonly said: string;
  readonly screen: Screen;
  /** The first has been typed. */
  readonly replies: readonly Reply[];
}

/** Answers a program's questions, one at a time, until it ends or we are lost. */
export class Conversation {
  readonly #visitor: Visitor;
  readonly #known: Acquaintance;
  readonly #doubts = new Doubts();
  #asked: Asked | undefined;
  #transcript: string = '';
  #errors: string = '';
  #repeats: number = 0;

  constructor(visitor: Visitor, known: Acquaintance) {
    this.#visitor = visitor;
    this.#known = known;
  }

  *hold(): Visit<Outcome> {
    let heard = yield { kind: 'listen' };
    for (;;) {
      heard = yield* this.#hearOut(heard);
      // Some programs complain on standard error, and ask nothing again.
      const said =
        heard.output.trim() === '' && heard.kind === 'waiting' ? heard.errors : heard.output;
      this.#transcript = (this.#transcript + said).slice(-KEPT_OF_TRANSCRIPT);
      this.#errors = (this.#errors + heard.errors).slice(-KEPT_OF_TRANSCRIPT);

      const lastReply = this.#asked?.replies[0];
      const isOver = heard.kind !== 'waiting' || !heard.isSure;
      if (isOver) this.#moveOn(said, heard);
      const reply = isOver ? undefined : this.#replyTo(said, heard);
      if (!reply) return this.#outcomeOf(heard, lastReply);
      const line = this.#known.lineFor(reply);
      this.#transcript += `«${line}»\n`;
      heard = yield { kind: 'type', line };
    }
  }

  /** Listens until a quiet program is as good as sure to be waiting, or has had too long. */
  *#hearOut(first: Heard): Visit<Heard> {
    const deadline = first.seconds + MOST_TIMEOUTS_A_STEP * this.#known.timeout;
    let heard = first;
    while (heard.kind === 'waiting' && !heard.isSure && heard.seconds < deadline) {
      const ending = fixedPartsOf(/.*\S\s*$/.exec(heard.output.slice(-200))?.[0] ?? '').join();
      if (this.#known.prompts.has(ending)) return { ...heard, isSure: true };
      const isClear = this.#repliesTo(this.#screenOf(heard.output))[0]?.isGuess === false;
      const more = yield { kind: 'listen', ...(isClear && { seconds: PATIENCE_SECONDS }) };
      const isSilent = more.kind === 'waiting' && more.output === '';
      if (isSilent && ending !== '') this.#known.prompts.add(ending);
      heard = {
        ...more,
        ...(isSilent && { isSure: true }),
        output: heard.output + more.output,
        errors: heard.errors + more.errors,
      };
    }
    return heard;
  }

  #replyTo(said: string, heard: Heard): Reply | undefined {
    const screen = this.#screenOf(said);
    this.#repeats = said === this.#asked?.said ? this.#repeats + 1 : 0;
    if (this.#asked && this.#isRefusal(said, screen, this.#asked)) {
      const [refused, ...replies] = this.#asked.replies;
      this.#visitor.noteRefusal(refused as Reply, said);
      this.#asked = { ...this.#asked, replies };
    } else {
      this.#moveOn(said, heard);
      this.#asked = { said, screen, replies: this.#repliesTo(screen) };
    }
    const reply =
      this.#repeats < MOST_REPEATS && !this.#visitor.hasHadEnough
        ? this.#asked.replies[0]
        : undefined;
    this.#doubts.note(this.#asked.screen, reply, this.#visitor.likelyMeaning);
    return reply;
  }

  #moveOn(said: string, { seconds }: Heard): void {
    const [reply] = this.#asked?.replies ?? [];
    reply?.onTaken?.();
    if (reply && (reply.isGuess || reply.meaning === 'given'))
      this.#visitor.noteGuess(`${this.#asked?.screen.prompt} ${reply.line}`, reply);
    this.#visitor.hear(said, seconds);
  }

  #screenOf(said: string): Screen {
    return new Screen(said, this.#known.answers.reword);
  }

  #repliesTo(screen: Screen): Reply[] {
    const linesOfPrompt = screen.choices.length + 3;
    const typed = this.#known.answers.typedFor(screen.lines.slice(-linesOfPrompt));
    return typed === undefined
      ? this.#visitor.repliesTo(screen)
      : repeatable(repliesOf('given', [typed]));
  }

  #isRefusal(said: string, screen: Screen, { replies: [reply], ...asked }: Asked): boolean {
    if (!reply) return false;
    if (screen.lines.length === 0) return reply.line === '';
    const firstWords = (lines: readonly string[]): string => plain(lines.slice(0, 2).join(' '));
    const start = firstWords(linesOf(said.slice(0, 300)));
    const isNew = !asked.screen.lines.includes(screen.lines[0] ?? '');
    const isRefused = isNew && REFUSAL.test(start);
    // A key from its own menu needs no reminder, so "at least 1" after one is a new question.
    const mayBeWrong = reply.line !== '' && (reply.isGuess || asked.screen.choices.length === 0);
    const isReminded = isNew && screen.lines.length < 3 && mayBeWrong && REMINDER.test(start);
    const isRepeated = asked.said.trimEnd().endsWith(said.trim());
    if (!isRefused && !isReminded && !isRepeated) return false;

    const [fresh] = this.#repliesTo(screen);
    const asksNothingNew = !fresh || fresh.isGuess;
    if (isRepeated) return reply.isGuess ? reply.meaning !== 'enter' : !reply.mayBeAskedAgain;
    return asksNothingNew || (isRefused && fresh.meaning === reply.meaning);
  }

  #outcomeOf(heard: Heard, lastReply: Reply | undefined): Outcome {
    return {
      ending: heard.kind === 'waiting' ? { kind: heard.isSure ? 'lost' : 'slow' } : heard,
      lastReply,
      wasAsking: /[?:>] *$|\?\s*$/.test(heard.output.slice(-20)),
      transcript: this.#transcript,
      errors: this.#errors,
      doubt: this.#doubts.likeliest,
      seconds: heard.seconds,
    };
  }
}
