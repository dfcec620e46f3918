import type { Heard, Interaction } from '../runner.js';
import type { Answer, Exchange, Transcript } from '../transcript.js';
import type { KnownPrompts } from './known-prompts.js';
import { fixedPartsOf } from './made-up-words.js';
import { plain } from './phrases.js';
import { repeatable, repliesOf, type Reply } from './replies.js';
import { linesOf, type Screen } from './screen.js';
import { UnclearPrompts } from './unclear-prompts.js';
import { REFUSAL, REMINDER } from './vocabulary.js';

/** The most for one answer to lead to the next question, in a program that prints as it sleeps. */
const MOST_TIMEOUTS_A_STEP = 30;
/** How long a quiet program is given to go on, if what it has printed is a clear question. */
const PATIENCE_SECONDS = 1.2;
const MOST_REPEATS = 25;

/** The side of a conversation that knows the assignment. */
export interface Player {
  /** Told of each exchange as it is written down. */
  hear(exchange: Exchange): void;
  /** Replies to what is asked, best first. None if it is lost. */
  repliesTo(screen: Screen): Reply[];
  /** The meaning to suggest for a prompt that it has not understood. */
  readonly likelyMeaning: string;
  /** Whether it has been asked more than any program that ends would ask. */
  readonly hasHadEnough: boolean;
}

interface Asked {
  readonly printed: string;
  readonly screen: Screen;
  /** The first is the one to type. */
  readonly replies: readonly Reply[];
}

/** Answers a program's questions, one at a time, until it ends or we are lost, and writes it all down. */
export class Conversation {
  readonly #player: Player;
  readonly #known: KnownPrompts;

  constructor(player: Player, known: KnownPrompts) {
    this.#player = player;
    this.#known = known;
  }

  *hold(onHeard?: (exchange: Exchange) => void): Interaction<Transcript> {
    const [exchanges, unclear] = [new Array<Exchange>(), new UnclearPrompts()];
    const endedAs = (ending: Transcript['ending']): Transcript => ({
      exchanges,
      ending,
      unclearPrompt: unclear.likeliest,
    });
    let asked: Asked | undefined;
    let answer: Answer | undefined;
    let repeats = 0;

    for (;;) {
      const first = yield answer ? { kind: 'type', line: answer.line } : { kind: 'listen' };
      const { output, errors, seconds, ...state } = yield* this.#hearOut(first);
      const isAsking = state.kind === 'waiting' && state.isSure;
      // Some programs complain on standard error, and ask nothing again.
      const printed = output.trim() === '' && state.kind === 'waiting' ? errors : output;
      const screen = this.#known.screenOf(printed);
      const isRefusal = isAsking && asked !== undefined && this.#isRefusal(printed, screen, asked);
      const exchange = { answer, printed, errors, isRefusal, seconds };
      exchanges.push(exchange);
      this.#player.hear(exchange);
      onHeard?.(exchange);
      if (state.kind !== 'waiting') return endedAs(state);
      if (!isAsking)
        return endedAs({
          kind: 'slow',
          reason: `After ${Math.round(seconds)} s it was still printing.`,
        });

      repeats = printed === asked?.printed ? repeats + 1 : 0;
      asked =
        asked && isRefusal
          ? { ...asked, replies: asked.replies.slice(1) }
          : { printed, screen, replies: this.#repliesTo(screen) };
      const [reply] = repeats < MOST_REPEATS && !this.#player.hasHadEnough ? asked.replies : [];
      unclear.note(asked.screen, reply, this.#player.likelyMeaning);
      if (!reply) {
        const last = isSwallowed(exchange) ? yield { kind: 'finish', input: '' } : undefined;
        if (last?.kind !== 'exited') return endedAs({ kind: 'lost' });
        exchanges.push({ printed: last.output, errors: last.errors, seconds: last.seconds });
        return { exchanges, ending: { kind: 'exited' }, wasInputClosed: true };
      }
      answer = { ...reply, line: this.#known.lineFor(reply), prompt: asked.screen.prompt };
    }
  }

  /** Listens until a quiet program is as good as sure to be waiting, or has had too long. */
  *#hearOut(first: Heard): Interaction<Heard> {
    const deadline = first.seconds + MOST_TIMEOUTS_A_STEP * this.#known.timeout;
    let heard = first;
    while (heard.kind === 'waiting' && !heard.isSure && heard.seconds < deadline) {
      const ending = fixedPartsOf(/.*\S\s*$/.exec(heard.output.slice(-200))?.[0] ?? '').join();
      if (this.#known.prompts.has(ending)) return { ...heard, isSure: true };
      const isClear = this.#repliesTo(this.#known.screenOf(heard.output))[0]?.isGuess === false;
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

  #repliesTo(screen: Screen): Reply[] {
    const linesOfPrompt = screen.choices.length + 3;
    const typed = this.#known.answers.typedFor(screen.lines.slice(-linesOfPrompt));
    return typed === undefined
      ? this.#player.repliesTo(screen)
      : repeatable(repliesOf('given', [typed]));
  }

  #isRefusal(printed: string, screen: Screen, { replies: [reply], ...asked }: Asked): boolean {
    if (!reply) return false;
    if (screen.lines.length === 0) return reply.line === '';
    const firstWords = (lines: readonly string[]): string => plain(lines.slice(0, 2).join(' '));
    const start = firstWords(linesOf(printed.slice(0, 300)));
    const isNew = !asked.screen.lines.includes(screen.lines[0] ?? '');
    const isRefused = isNew && REFUSAL.test(start);
    // A key from its own menu needs no reminder, so "at least 1" after one is a new question.
    const mayBeWrong = reply.line !== '' && (reply.isGuess || asked.screen.choices.length === 0);
    const isReminded = isNew && screen.lines.length < 3 && mayBeWrong && REMINDER.test(start);
    const isRepeated = asked.printed.trimEnd().endsWith(printed.trim());
    if (!isRefused && !isReminded && !isRepeated) return false;

    const [fresh] = this.#repliesTo(screen);
    const asksNothingNew = !fresh || fresh.isGuess;
    if (isRepeated) return reply.isGuess ? reply.meaning !== 'enter' : !reply.mayBeAskedAgain;
    return asksNothingNew || (isRefused && fresh.meaning === reply.meaning);
  }
}

/** A program that has had all that we meant to type, and takes more in silence, may be reading to the end. */
function isSwallowed({ answer, printed }: Exchange): boolean {
  return printed.trim() === '' && (answer?.meaning === 'enter' || answer?.meaning === 'exit');
}
