import { MAX_SEED, seededStreams } from '@parlor/dice';
import { checkWholeNumber, quote, Refusal } from '@parlor/input';
import type { GameDefinition, VersionedGame } from '../game-definition.js';
import type { Question, Reply, Transducer } from '../transducer.js';
import { findVersion } from './catalogue.js';
import type { Save } from './read-save.js';
import { atLine, entryLine, headerLine } from './save-format.js';

/** An answer that stands, and what came of it. The opening of a game has only events. */
export interface Exchange<Event> {
  readonly question?: Question;
  readonly answer?: string;
  readonly events: Iterable<Event>;
}

/**
 * Any game, with the record of its answers. The seed and the answers fix everything else, so
 * saving is writing them down, and undoing is playing all but the last of them again.
 *
 * @example
 * const game = new RecordedGame(tournamentGame, {}, 7);
 * game.send('Play');
 * game.toSave(); // a header line, then {"answer":"Play"}
 */
export class RecordedGame<Options, Event, View> implements Transducer<Event, View> {
  readonly options: Options;
  /** Hears each line to append to `toSave()`'s text, before `send` or `undo` returns. */
  onSaveLine: ((line: string) => void) | undefined;
  readonly #answers: string[] = [];
  #game: Transducer<Event, View>;
  /** The line with which the player walked away. It is in no save. */
  #farewell: string | undefined;

  constructor(
    readonly definition: GameDefinition<Options, Event, View>,
    options: Options,
    readonly seed: number,
  ) {
    checkWholeNumber(seed, 'The seed', 0, MAX_SEED);
    // Parsing fills in the defaults, so that a save does not depend on a later release's.
    this.options = definition.parseOptions(options);
    this.#game = this.#newGame();
  }

  /** The game as a save left it, under the rules that it was made with. Throws a `FileError`. */
  static restore<Options, Event, View>(
    definition: VersionedGame<Options, Event, View>,
    save: Save,
  ): RecordedGame<Options, Event, View> {
    const version = findVersion(definition, save);
    const game = atLine(1, () => new RecordedGame(version, save.options as Options, save.seed));
    playOut(game.start());
    for (const { text, line } of save.answers) {
      playOut(atLine(line, () => repeat(game.#game, text)));
      game.#answers.push(text);
    }
    return game;
  }

  /** The answers that stand, oldest first. */
  get answers(): readonly string[] {
    return this.#answers;
  }

  get question(): Question | undefined {
    return this.#game.question;
  }

  get view(): View {
    return this.#game.view;
  }

  start(): Iterable<Event> {
    return this.#game.start();
  }

  send(line: string): Reply<Event> {
    const reply = this.#game.send(line);
    if (reply.kind !== 'accepted') return reply;
    if (reply.isLeaving) {
      this.#farewell = line;
    } else {
      this.#answers.push(line);
      this.onSaveLine?.(entryLine({ answer: line }));
    }
    return reply;
  }

  /** Takes back the last answer, and gives it; nothing if there is none. The dice go back too. */
  undo(): string | undefined {
    const answer = this.#farewell ?? this.#answers.pop();
    if (answer === undefined) return undefined;
    if (this.#farewell === undefined) this.onSaveLine?.(entryLine({ undo: true }));
    this.#farewell = undefined;

    this.#game = this.#newGame();
    for (const { events } of this.#exchangesIn(this.#game)) playOut(events);
    return answer;
  }

  /** The game so far, told again from its start by a copy. */
  history(): Iterable<Exchange<Event>> {
    return this.#exchangesIn(this.#newGame());
  }

  /** The text of a save of the game as it stands. */
  toSave(): string {
    const { id, rulesVersion } = this.definition;
    const header = headerLine({ game: id, rulesVersion, seed: this.seed, options: this.options });
    return header + this.#answers.map((answer) => entryLine({ answer })).join('');
  }

  #newGame(): Transducer<Event, View> {
    return this.definition.create(this.options, seededStreams(this.seed));
  }

  *#exchangesIn(game: Transducer<Event, View>): Generator<Exchange<Event>, void, void> {
    yield { events: game.start() };
    for (const answer of this.#answers)
      yield { question: game.question, answer, events: repeat(game, answer) };
  }
}

/** Gives a game an answer from its record. Throws a `Refusal` if that is no move there. */
function repeat<Event>(game: Transducer<Event, unknown>, answer: string): Iterable<Event> {
  const reply = game.send(answer);
  if (reply.kind === 'refused')
    throw new Refusal(`The game refuses the answer ${quote(answer)}. ${reply.error}`);
  if (reply.kind === 'unchanged' || reply.isLeaving)
    throw new Refusal(`A save cannot hold ${quote(answer)}, which is not a move.`);
  return reply.events;
}

/** Pulls events and keeps none, where the game itself would keep them for a late reader. */
function playOut(events: Iterable<unknown>): void {
  const iterator = events[Symbol.iterator]();
  while (!iterator.next().done);
}
