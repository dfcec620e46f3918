// What an exchange does to a game. The player follows a run by this, and so does reading it afterwards.
import { mentionsIn } from '../conversation/made-up-words.js';
import { plain } from '../conversation/phrases.js';
import { isBlind, type Answer, type Exchange } from '../transcript.js';
import { IN_USE } from './vocabulary.js';

/** Where a game has got to. It is `over` once Play or Exit has been chosen, or the program has ended. */
export type Phase = 'menu' | 'set-up' | 'fights' | 'pile' | 'over';

/** What an answer can do. */
export type Effect =
  SetUpEffect | 'team name' | 'team full' | 'pick' | 'pause' | 'pile' | 'play' | 'exit';
export type SetUpEffect = 'size' | 'type' | 'name';

/** What one game was given, and what it printed. */
export interface Game {
  readonly phase: Phase;
  readonly sizes: readonly number[];
  readonly types: readonly string[];
  readonly names: readonly string[];
  /** The names of the game before it, in the same run of the program. */
  readonly oldNames: readonly string[];
  /** In a program that asks "add another?": how many fighters there were at each no. */
  readonly teamEnds: readonly number[];
  /** All that came after the last fighter was entered, but for the pile. */
  readonly fights: string;
  /** What came of asking for the pile, if that was offered. */
  readonly pile?: string;
  /** The answers that it took: those of the set-up, and those since. */
  readonly setUp: readonly Answer[];
  readonly since: readonly Answer[];
  /** Each prompt that was answered blindly, with that answer. */
  readonly guesses: readonly string[];
  /** Whether any came once the fights had begun. It may have been the way to something. */
  readonly hasLateGuess?: boolean;
  /** The choice of a type that was refused for being in use already. */
  readonly refusedRepeat?: Answer;
}

export const NEW_GAME: Game = {
  phase: 'menu',
  sizes: [],
  types: [],
  names: [],
  oldNames: [],
  teamEnds: [],
  fights: '',
  setUp: [],
  since: [],
  guesses: [],
};

export function isOver({ phase }: Game): boolean {
  return phase === 'pile' || phase === 'over';
}

/** How many fighters have both a type and a name, or just a type if no names are asked for. */
export function enteredIn({ types, names }: Game): number {
  return names.length === 0 && types.length > 1
    ? types.length
    : Math.min(types.length, names.length);
}

/** Whether every fighter that was asked for has been entered. */
export function isLinedUp(game: Game): boolean {
  const [a, b = a] = game.sizes;
  return a === undefined ? game.teamEnds.length >= 2 : enteredIn(game) >= a + (b ?? a);
}

/** Whether the fighters' names have been printed since they were entered. */
export function hasShownNames({ fights, names }: Game): boolean {
  return mentionsIn(fights, names).length > 1;
}

/** How often an answer has had this effect since the set-up. */
export function countOf(effect: Effect, { since }: Game): number {
  return since.filter((answer) => answer.effect === effect).length;
}

/** The game that an answer with this effect belongs to: this one, or the next. */
export function gameFor(effect: string | undefined, game: Game): Game {
  const isNext =
    isSetUp(effect) &&
    (isOver(game) || (effect === 'size' && isLinedUp(game) && hasShownNames(game)));
  // A guess between the two may have been a part of the next one's set-up.
  return isNext ? { ...NEW_GAME, oldNames: game.names, guesses: game.guesses } : game;
}

export function isSetUp(effect: string | undefined): effect is SetUpEffect {
  return effect === 'size' || effect === 'type' || effect === 'name';
}

/** `game` is the one that `gameFor` gives, unless the answer was refused. */
export function afterExchange(game: Game, { answer, printed, isRefusal }: Exchange): Game {
  if (isRefusal) {
    const isRepeat = answer?.effect === 'type' && game.types.includes(answer.value ?? '');
    return isRepeat && IN_USE.test(plain(printed)) ? { ...game, refusedRepeat: answer } : game;
  }
  const next = answer ? withGuess(afterAnswer(game, answer), answer) : game;
  if (next.phase === 'pile') return { ...next, pile: (next.pile ?? '') + printed };
  return next.phase === 'over' ? next : { ...next, fights: next.fights + printed };
}

function afterAnswer(game: Game, answer: Answer): Game {
  const { sizes, types, names, teamEnds } = game;
  const { line, value = '' } = answer;
  const inItsPhase = (next: Game): Game =>
    isOver(next) ? next : { ...next, phase: isLinedUp(next) ? 'fights' : 'set-up' };
  // Any answer of the set-up may be its last, so the fights start afresh after each.
  const settingUp = (change: Partial<Game>): Game =>
    inItsPhase({ ...game, ...change, setUp: [...game.setUp, answer], since: [], fights: '' });
  const answered = { ...game, since: [...game.since, answer] };

  switch (answer.effect as Effect | undefined) {
    case 'size':
      // A name that is followed by a size was a team's.
      return settingUp({ sizes: [...sizes, Number(line)], names: names.slice(0, types.length) });
    case 'type':
      return settingUp({ types: [...types, value] });
    case 'name':
      return settingUp({ names: [...names, line] });
    case 'pick':
      return settingUp({});
    case 'team full':
      return inItsPhase({ ...answered, teamEnds: [...teamEnds, enteredIn(game)] });
    case 'team name':
      // It may have been a fighter's name after all.
      return { ...answered, guesses: [...game.guesses, answer.meaning] };
    case 'pile':
      return { ...answered, phase: 'pile' };
    case 'play':
    case 'exit':
      return game.phase === 'menu' ? answered : { ...answered, phase: 'over' };
    default:
      return answered;
  }
}

function withGuess(game: Game, answer: Answer): Game {
  // Before the set-up and after it, a stray Enter cannot upset the lineups.
  const isStrayEnter = answer.line === '' && (isLinedUp(game) || game.phase === 'menu');
  if (!isBlind(answer) || isStrayEnter) return game;
  return {
    ...game,
    guesses: [...new Set([...game.guesses, `${answer.prompt} ${answer.line}`])],
    hasLateGuess: game.hasLateGuess || hasShownNames(game),
  };
}

/** The games of one run. There is always one, though it may not have begun. */
export function gamesIn(exchanges: readonly Exchange[]): Game[] {
  const games: Game[] = [];
  let game = NEW_GAME;
  for (const exchange of exchanges) {
    const its = exchange.isRefusal ? game : gameFor(exchange.answer?.effect, game);
    if (its !== game) games.push(game);
    game = afterExchange(its, exchange);
  }
  return [...games, game];
}
