// The replies that fill the two lineups.
import {
  choose,
  repeatable,
  repliesOf,
  sayYesOrNo,
  takeOffer,
  withEffect,
  type Reply,
} from '../conversation/replies.js';
import { enteredIn, type Game } from './game.js';
import type { Plan } from './plans.js';
import type { Context } from './question.js';
import { ANOTHER, NO_MORE } from './vocabulary.js';

const RANGE = /(?<!(?:team|player) )\b(\d+)\s*(?:-|–|\.\.+|to|through|thru|and)\s*(\d+)\b/i;
const MOST = /\b(?:max\w*|up to|at most|no more than|limit)\D{0,12}(\d+)/i;
const LEAST = /\b(?:min\w*|at least)\D{0,12}(\d+)/i;

/** The planned size, brought within any limits that the prompt states, and then others to try. */
export function giveSize({ screen, game }: Context, plan: Plan): Reply[] {
  const text = screen.lines.slice(-3).join(' ');
  const range = RANGE.exec(text);
  const least = Number(range?.[1] ?? LEAST.exec(text)?.[1] ?? 1);
  const most = Number(range?.[2] ?? MOST.exec(text)?.[1] ?? Infinity);
  const wanted = plan.sizes[game.sizes.length] ?? 1;
  // A program may want both teams the same size, or an even total.
  const sizes = [Math.min(Math.max(wanted, least), most), ...game.sizes, 2, 3, 4, 1];
  return withEffect('size', repliesOf('size', sizes.filter((size) => size > 0).map(String)));
}

export function giveType({ game, types }: Context, plan: Plan): Reply[] {
  const offered = plan.types.flatMap((type) => types.standInFor(type) ?? []);
  const type =
    offered[plan.isOfOneType ? 0 : game.types.length % offered.length] ?? types.offered[0] ?? '';
  const repliesFor = (it: string): Reply[] =>
    withEffect('type', repeatable(types.repliesFor(it)), it);
  // A program that refuses a repeat can still show the rest, with other types.
  const others = game.types.includes(type) ? [...new Set(offered)].filter((it) => it !== type) : [];
  return [type, ...others]
    .flatMap(repliesFor)
    .sort((a, b) => Number(a.isGuess) - Number(b.isGuess));
}

/** The names start with A, B, C and so on, so that a report shows their order. */
export function giveName({ names }: Game, word: string): Reply[] {
  const name = String.fromCharCode(65 + names.length) + word.slice(1);
  return withEffect('name', repeatable(repliesOf('name', [name])));
}

export function addAnother({ screen, game }: Context, plan: Plan): Reply[] {
  const onTeam = enteredIn(game) - (game.teamEnds.at(-1) ?? 0);
  if (onTeam < (plan.sizes[game.teamEnds.length] ?? 0))
    return takeOffer('another', screen, ({ text }) => ANOTHER.test(text));
  const enough = screen.choices.find(({ text }) => NO_MORE.test(text));
  const replies = enough ? choose('another', enough, screen) : sayYesOrNo('another', false, screen);
  return withEffect('team full', replies);
}
