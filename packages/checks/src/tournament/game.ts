import { mentionsIn } from '../conversation/made-up-words.js';

/** The lineups to ask for. A program that takes one size for both teams gets the first. */
export interface Plan {
  readonly sizes: readonly [number, number];
  /** For each fighter in turn, and round again if more are asked for. */
  readonly types: readonly string[];
}

/** What one game was given, and what it printed. */
export class Game {
  readonly sizes: number[] = [];
  readonly types: string[] = [];
  readonly names: string[] = [];
  /** In a program that asks "add another?": how many fighters there were at each no. */
  readonly teamEnds: number[] = [];
  /** In a program that has fighters made first and lined up after: how many are lined up. */
  picked: number = 0;
  /** The prompts that took a type or a name, and which. */
  readonly fighterPrompts = new Map<string, string>();
  /** Each prompt that was answered at a guess, with that answer. */
  readonly guesses = new Set<string>();
  /** Whether any of them came after the fighters were entered. It may have been the way to something. */
  hasLateGuess: boolean = false;
  /** A type that was refused for being in use already. */
  refusedRepeat: string | undefined;

  /** All that came after the last fighter was entered, but for the pile. */
  fights: string = '';
  /** What came of asking for the pile, if that was offered. */
  pile: string | undefined;
  /** Whether it stopped for input between the set-up and the end. */
  hasPaused: boolean = false;
  answers: number = 0;
  /** Whether it got as far as asking about the pile or another game, or ended by itself. */
  isOver: boolean = false;
  /** Whether the program then came to its end by itself. */
  hasExited: boolean = false;
  /** How often each has been chosen since the set-up. */
  readonly replies: { play: number; exit: number } = { play: 0, exit: 0 };
  #part: 'fights' | 'pile' | 'aftermath' = 'fights';

  constructor(
    readonly plan: Plan,
    /** The names of the game before it, in the same run of the program. */
    readonly oldNames: readonly string[] = [],
  ) {}

  hear(said: string): void {
    this.answers++;
    if (this.#part !== 'aftermath') this[this.#part] = (this[this.#part] ?? '') + said;
  }

  /** Any answer of the set-up may be its last, so the fights start afresh after each. */
  startListening(): void {
    [this.fights, this.hasPaused, this.replies.play] = ['', false, 0];
  }

  /** What is heard from now on comes after the fights. */
  turnTo(part: 'pile' | 'aftermath'): void {
    [this.#part, this.isOver] = [part, true];
  }

  get hasBegun(): boolean {
    return this.sizes.length + this.types.length + this.names.length > 0;
  }

  /** How many fighters have both a type and a name. */
  get entered(): number {
    return Math.min(this.types.length, this.names.length);
  }

  /** Whether every fighter that was asked for has been entered. */
  get isLinedUp(): boolean {
    if (this.sizes.length === 0) return this.teamEnds.length >= 2;
    const [a = 0, b = a] = this.sizes;
    return this.entered >= a + b;
  }

  /** Whether the fighters' names have been printed since they were entered. */
  get hasShownNames(): boolean {
    return mentionsIn(this.fights, this.names).length > 1;
  }

  /** How many of the fighters are on team A. */
  get sizeOfA(): number {
    const [first, second] = this.sizes;
    if (first === undefined) return this.teamEnds[0] ?? Math.ceil(this.names.length / 2);
    const wasTotal = second === undefined && this.names.length === first;
    return wasTotal ? Math.ceil(first / 2) : first;
  }
}
