import { listWords } from '@parlor/input';
import { plain } from '../conversation/phrases.js';
import { quoted } from '../evidence.js';
import { unreadable, fault, right, type Observation } from '../check.js';
import { counted } from '../checker.js';
import { countOf } from './game.js';
import { storyOf } from './observe-fights.js';
import { linesAfterFights, pileOf, rightPilesOf } from './pile.js';
import type { GameTrial } from './read.js';
import type { Reading } from './reading.js';

type Pair = readonly number[];

/** What one game shows of `pile`, if anything. */
export function observePile(
  { reading, hasExited }: GameTrial,
  arePairingsWrong: boolean,
): Observation | undefined {
  const { game, explanations, sureMeetings, types } = reading;
  // If the pairings are wrong, a legal tournament that seems to fit may do so by chance.
  const rounds = arePairingsWrong ? undefined : explanations[0];
  const fights = (rounds ?? sureMeetings).map(({ pair }) => pair);
  if (fights.length === 0) return undefined;

  const { lines, listed = [], isRight } = pileOf(reading) ?? {};
  if (isRight) return right();

  const shown = quoted('Its pile:', lines ?? []);
  if (listed.length === 0) {
    const mayBeThere =
      !lines && linesAfterFights(reading).some((line) => reading.mentionsIn(line).length > 0);
    if (mayBeThere && !reading.isExplained) return undefined;
    if (mayBeThere)
      return unreadable(
        'No loser pile was found.',
        quoted('It printed:', game.pile ?? game.fights),
      );
    // A pile of types can be read only where they all differ.
    if (types.typesIn(plain(lines?.join(' ') ?? '')).length > 0) return undefined;
    if (!lines && countOf('play', game) + countOf('exit', game) === 0 && !hasExited)
      return undefined;
    const what = lines
      ? 'The pile was asked for, and lists nobody.'
      : 'After the tournament it does not offer the loser pile.';
    const printed = shown || quoted('It printed:', game.fights.slice(-400));
    return { ...fault(what, reading.describe(), printed), restsOn: ['answers', 'offers'] };
  }

  if (arePairingsWrong && couldComeOf(listed, fights)) return right();
  const what =
    faultIn(listed, fights, reading) ??
    (rounds ? 'The pile has someone who did not lose.' : undefined);
  if (!what) return right();
  const agreement = (pile: Pair): number => pile.filter((who) => listed.includes(who)).length;
  const [likeliest] = (rounds ? rightPilesOf(reading) : []).toSorted(
    (one, other) => agreement(other) - agreement(one),
  );
  const example = likeliest
    ? `, as in: ${likeliest.map((who) => reading.nameOf(who)).join(', ')}`
    : '';
  return fault(
    what,
    reading.describe(),
    storyOf(reading, Infinity),
    shown,
    `It should list the losers of both teams in one pile, the last defeated first${example}.`,
  );
}

/**
 * A fault of `pairings` that only the pile shows, for a program whose pile is right in most games:
 * a round's winner is on it too.
 */
export function observeTwoLosers(reading: Reading): Observation | undefined {
  const fights = reading.explanations[0]?.map(({ pair }) => pair) ?? [];
  const [pile, last] = [pileOf(reading), fights.at(-1)];
  if (!pile || !last || pile.isRight || pile.listed.length < fights.length) return undefined;
  const hasTooMany = pile.listed.length > fights.length;
  if (!hasTooMany && faultIn(pile.listed, fights, reading)) return undefined;
  const what = hasTooMany
    ? `After ${counted(fights.length, 'round')}, its pile has ${pile.listed.length} losers. A round must have one winner, so a fighter who has died must not strike back.`
    : 'By its own pile, the tournament ended while both teams had fighters left.';
  return fault(
    what,
    reading.describe(),
    storyOf(reading, Infinity),
    quoted('Its pile:', pile.lines),
  );
}

/** Where the pairings are wrong, a loser may fight again. Each entry then needs only some fight of its own, in order. */
function couldComeOf(listed: Pair, fights: readonly Pair[]): boolean {
  const waiting = fights.flatMap((pair, round) => pair.map((who) => ({ who, round })));
  let latest = fights.length;
  const fits = listed.every((who) => {
    const at = waiting.findLastIndex((it) => it.who === who && it.round <= latest);
    latest = waiting[at]?.round ?? -1;
    // The last two may have met several times running, which reads as one fight.
    if (latest < fights.length - 1) waiting.splice(at, 1);
    return at !== -1;
  });
  return fits && fights.every((pair) => pair.some((who) => listed.includes(who)));
}

/** What is wrong with a pile, going only by who fought whom. That holds even if the pairings are wrong. */
function faultIn(listed: Pair, fights: readonly Pair[], reading: Reading): string | undefined {
  const lastFightOf = (who: number): number => fights.findLastIndex((pair) => pair.includes(who));
  const nameOf = (who: number): string => reading.nameOf(who);
  const twice = listed.find((who, at) => listed.indexOf(who) < at);
  if (twice !== undefined) return `${nameOf(twice)} is on the pile twice.`;

  const lost = fights.find((pair) => !pair.some((who) => listed.includes(who)));
  if (lost) return `${listWords(lost.map(nameOf), 'and')} fought, and neither is on the pile.`;

  const fought = listed.filter((who) => lastFightOf(who) !== -1);
  const at = fought.findIndex(
    (who, at) => at > 0 && lastFightOf(who) > lastFightOf(fought[at - 1] as number),
  );
  if (at === -1) return undefined;
  return `${nameOf(fought[at - 1] as number)} is listed above ${nameOf(fought[at] as number)}, who was defeated later.`;
}
