// The replies that fill the two lineups.
import {
  choose,
  repeatable,
  repliesOf,
  sayYesOrNo,
  takeOffer,
  whenTaken,
  type Reply,
} from '../conversation/replies.js';
import type { Screen } from '../conversation/screen.js';
import type { Game } from './game.js';
import { keyOfNextPick, type Context } from './question.js';
import type { TypeMenu } from './types.js';
import { ANOTHER, NO_MORE } from './vocabulary.js';

const RANGE = /(?<!(?:team|player) )\b(\d+)\s*(?:-|–|\.\.+|to|through|thru|and)\s*(\d+)\b/i;
const MOST = /\b(?:max\w*|up to|at most|no more than|limit)\D{0,12}(\d+)/i;
const LEAST = /\b(?:min\w*|at least)\D{0,12}(\d+)/i;

/** The planned size, brought within any limits that the prompt states, and then others to try. */
export function giveSize({ screen, game }: Context): Reply[] {
  const text = screen.lines.slice(-3).join(' ');
  const range = RANGE.exec(text);
  const least = Number(range?.[1] ?? LEAST.exec(text)?.[1] ?? 1);
  const most = Number(range?.[2] ?? MOST.exec(text)?.[1] ?? Infinity);
  const wanted = game.plan.sizes[game.sizes.length] ?? 1;
  // A program may want both teams the same size, or an even total.
  const sizes = [Math.min(Math.max(wanted, least), most), ...game.sizes, 2, 3, 4, 1];
  const replies = repliesOf('size', sizes.filter((size) => size > 0).map(String));
  return whenTaken(replies, ({ line }) => {
    game.sizes.push(Number(line));
    // A name that is followed by a size was a team's.
    game.names.splice(game.types.length);
  });
}

export function typeDue({ plan, types }: Game, menu: TypeMenu): string {
  const offered = plan.types.filter((type) => !menu.lacks(type));
  return offered[types.length % offered.length] ?? menu.offered[0] ?? '';
}

export function giveType({ screen, game, types }: Context): Reply[] {
  const type = typeDue(game, types);
  return enter(types.repliesFor(type), screen, game, () => game.types.push(type));
}

/** The names start with A, B, C and so on, so that a report shows their order. */
export function giveName({ screen, game }: Context, word: string): Reply[] {
  const name = String.fromCharCode(65 + game.names.length) + word.slice(1);
  return enter(repliesOf('name', [name]), screen, game, () => game.names.push(name));
}

function enter(replies: readonly Reply[], screen: Screen, game: Game, keep: () => void): Reply[] {
  return whenTaken(repeatable(replies), ({ meaning }) => {
    game.fighterPrompts.set(screen.prompt, meaning);
    keep();
  });
}

export function addAnother({ screen, game }: Context): Reply[] {
  const onTeam = game.entered - (game.teamEnds.at(-1) ?? 0);
  if (onTeam < (game.plan.sizes[game.teamEnds.length] ?? 0))
    return takeOffer('another', screen, ({ text }) => ANOTHER.test(text));
  const enough = screen.choices.find(({ text }) => NO_MORE.test(text));
  const replies = enough ? choose('another', enough, screen) : sayYesOrNo('another', false, screen);
  return whenTaken(replies, () => game.teamEnds.push(game.entered));
}

/** Lines the fighters up in the order in which they were made. */
export function pickNext(context: Context): Reply[] {
  return whenTaken(repliesOf('pick', [keyOfNextPick(context) ?? '']), () => {
    context.game.picked++;
    context.game.startListening();
  });
}
