import type { UnclearPrompt } from '../transcript.js';
import { fixedPartsOf } from './made-up-words.js';
import type { Reply } from './replies.js';
import type { Screen } from './screen.js';

/** A guess was probably harmless if so many clear questions follow it. */
const SURE_TO_SETTLE = 4;

/** Finds the prompt at which a conversation went astray, for a person to explain. */
export class UnclearPrompts {
  likeliest: UnclearPrompt | undefined;
  readonly #linesSeen = new Set<string>();
  #isSettled: boolean = true;
  #sureInARow: number = 0;

  /** Told of each reply, or that there was none. */
  note(screen: Screen, reply: Reply | undefined, likelyMeaning: string): void {
    this.#sureInARow = reply?.isGuess === false ? this.#sureInARow + 1 : 0;
    this.#isSettled ||= this.#sureInARow === SURE_TO_SETTLE;
    const piece = this.#sureInARow === 0 && this.#isSettled ? this.#pieceOf(screen) : undefined;
    if (piece !== undefined) {
      // Enter does little harm, so any later one is the likelier.
      this.#isSettled = reply?.meaning === 'enter';
      const isKept =
        this.#isSettled && this.likeliest !== undefined && this.likeliest.meaning !== 'enter';
      const meaning = reply && (this.#isSettled || reply.label) ? reply.meaning : likelyMeaning;
      if (!isKept) this.likeliest = { piece: reply?.label?.trim() ?? piece, meaning };
    }
    for (const line of screen.lines.slice(-2)) this.#linesSeen.add(fixedPartsOf(line).join());
  }

  /** A line such as "Your choice:" may end every prompt, so one that is new is better. */
  #pieceOf({ lines, sentences }: Screen): string | undefined {
    const candidates = [...sentences.map(({ raw }) => raw), ...lines.toReversed()];
    const line =
      candidates.find(
        (it) => /\p{L}{4}/u.test(it) && !this.#linesSeen.has(fixedPartsOf(it).join()),
      ) ?? candidates[0];
    const parts = line === undefined ? [] : fixedPartsOf(line);
    return parts
      .sort((one, other) => other.length - one.length)[0]
      ?.trim()
      .slice(0, 60);
  }
}
