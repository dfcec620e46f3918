import { Player, type CircleList } from '@parlor/circle-contract';
import { quote, Refusal } from '@parlor/input';
import { GAME_OVER, replyTo, type Question, type Reply, type Transducer } from '@parlor/transducer';
import { commandQuestion, readCommand, type Command } from './commands.js';
import { describe } from './describe.js';
import type { CircleEvent, CircleView } from './events.js';

/** The assignment's limit: the capacity to give the game's list. */
export const MAX_PLAYERS: number = 20;

/**
 * The circle game, on whichever list it is handed. It does no I/O.
 *
 * @example
 * const game = new Game(new CircleList(MAX_PLAYERS));
 * game.transduce('ADD Joe');
 * game.transduce('PLAY'); // 'Joe takes a turn.'
 */
export class Game implements Transducer<CircleEvent, CircleView> {
  readonly #players: CircleList<Player>;
  readonly #inOrderOfArrival = new Set<Player>();
  readonly #question: Question = commandQuestion(() => this.#names());
  #isOver: boolean = false;

  constructor(players: CircleList<Player>) {
    this.#players = players;
  }

  /** Whether `QUIT` has been run. */
  get isOver(): boolean {
    return this.#isOver;
  }

  get question(): Question | undefined {
    return this.#isOver ? undefined : this.#question;
  }

  get view(): CircleView {
    const [firstToArrive] = this.#inOrderOfArrival;
    const longestSeated = Math.max(
      0,
      [...this.#players].findIndex((player) => player === firstToArrive),
    );
    return { names: this.#names(), longestSeated, capacity: this.#players.capacity };
  }

  /** The assignment's transducer: one command in, and its reply out, with no final line break. */
  transduce(input: string): string {
    const reply = this.send(input);
    if (reply.kind === 'refused') return `Error: ${reply.error}`;
    return [...reply.events].map(describe).join('\n');
  }

  start(): Iterable<CircleEvent> {
    return [];
  }

  send(line: string): Reply<CircleEvent> {
    if (this.#isOver) return GAME_OVER;
    return replyTo(line, () => {
      const command = readCommand(line);
      if (!command) return { kind: 'unchanged', events: [] };
      const onlyLooks = command.word === 'LIST' || command.word === 'HELP';
      return {
        kind: onlyLooks ? 'unchanged' : 'accepted',
        events: [this.#run(command)],
        isLeaving: command.word === 'QUIT',
      };
    });
  }

  #run(command: Command): CircleEvent {
    switch (command.word) {
      case 'ADD':
        return this.#add(command.name);
      case 'REMOVE':
        return this.#remove(command.name);
      case 'PLAY':
        return this.#play(1);
      case 'PLAYROUND':
        return this.#play(this.#players.size);
      case 'LIST':
        return { kind: 'listed', names: this.#names() };
      case 'HELP':
        return { kind: 'help' };
      case 'QUIT':
        return this.#quit();
    }
  }

  #add(name: string): CircleEvent {
    const { size, capacity } = this.#players;
    if (size === capacity) {
      throw new Refusal(`The table is full, with ${capacity} players. REMOVE someone first.`);
    }
    const player = new Player(name);
    this.#players.add(player);
    this.#inOrderOfArrival.add(player);
    return { kind: 'added', name };
  }

  #remove(name: string): CircleEvent {
    const removed = this.#players.removeFirst((player) => player.name === name);
    if (!removed) throw unknownName(name, this.#names());
    this.#inOrderOfArrival.delete(removed);
    return { kind: 'removed', name };
  }

  #play(turns: number): CircleEvent {
    if (this.#players.size === 0) throw new Refusal('The table is empty. ADD a player first.');
    const names: string[] = [];
    while (names.length < turns) names.push(this.#players.advance().name);
    return { kind: 'played', names };
  }

  #quit(): CircleEvent {
    const names = this.#names();
    this.#players.clear();
    this.#inOrderOfArrival.clear();
    this.#isOver = true;
    return { kind: 'quit', names };
  }

  #names(): string[] {
    return Array.from(this.#players, (player) => player.name);
  }
}

/** The refusal of a name that nobody has. It points out a player whose name only looks the same. */
function unknownName(name: string, seated: readonly string[]): Refusal {
  const withOneSpace = (text: string): string => text.replace(/\s+/g, ' ');
  const otherCase = seated.find((other) => other.toLowerCase() === name.toLowerCase());
  const otherSpacing = seated.find((other) => withOneSpace(other) === withOneSpace(name));

  let advice = 'LIST shows who is.';
  if (otherCase) advice = `Letter case counts: did you mean ${quote(otherCase)}?`;
  else if (otherSpacing)
    advice = `The number and kind of spaces count: did you mean ${quote(otherSpacing)}?`;
  return new Refusal(`Nobody named ${quote(name)} is at the table. ${advice}`);
}
