import { listWords } from '@parlor/input';
import { hasMadeUpWord, mentionsIn } from '../conversation/made-up-words.js';
import { plain } from '../conversation/phrases.js';
import { quoted } from '../evidence.js';
import { cannotTell, fail, pass, type Judgement } from '../report.js';
import { storyOf } from './judge-fights.js';
import type { Reading } from './reading.js';
import type { TypeMenu } from './types.js';
import { PILE, SURVIVORS } from './vocabulary.js';

type Pair = readonly number[];

/** `pile`, for one game. It gives nothing if the game has no bearing on it. */
export function judgePile(
  reading: Reading,
  types: TypeMenu,
  arePairingsWrong: boolean,
): Judgement | undefined {
  const { game, explanations, sureMeetings } = reading;
  // If the pairings are wrong, a legal tournament that seems to fit may do so by chance.
  const rounds = arePairingsWrong ? undefined : explanations[0];
  const fights = (rounds ?? sureMeetings).map(({ pair }) => pair);
  if (!game.isOver || fights.length === 0) return undefined;

  const lines = pileOf(reading);
  const listed = namesIn(lines ?? [], game.names);
  if (hasRightPile(reading)) return pass('The pile has every loser, the last defeated first.');

  const shown = quoted('Its pile:', lines ?? []);
  if (listed.length === 0) {
    const mayBeThere = !lines && linesAfterFights(reading).some(hasMadeUpWord);
    if (mayBeThere && !reading.isExplained) return undefined;
    if (game.hasLateGuess || mayBeThere)
      return cannotTell(
        'No loser pile was found.',
        quoted('It printed:', game.pile ?? game.fights),
      );
    if (types.typesIn(plain(lines?.join(' ') ?? '')).length > 0)
      return cannotTell('Its pile shows no names, so its order cannot be read.', shown);
    if (!lines && game.replies.play + game.replies.exit === 0 && !game.hasExited) return undefined;
    const what = lines
      ? 'The pile was asked for, and lists nobody.'
      : 'After the tournament it does not offer the loser pile.';
    return fail(what, reading.describe(), shown || quoted('It printed:', game.fights.slice(-400)));
  }

  const fault =
    faultIn(listed, fights, reading) ??
    (rounds ? 'The pile has someone who did not lose.' : undefined);
  if (!fault) return pass('The pile agrees with the fights.');
  const agreement = (pile: Pair): number => pile.filter((who) => listed.includes(who)).length;
  const [likeliest] = (rounds ? rightPilesOf(reading) : []).toSorted(
    (one, other) => agreement(other) - agreement(one),
  );
  const right = likeliest
    ? `, as in: ${likeliest.map((who) => reading.nameOf(who)).join(', ')}`
    : '';
  return fail(
    fault,
    reading.describe(),
    storyOf(reading, Infinity),
    shown,
    `It should list the losers of both teams in one pile, the last defeated first${right}.`,
  );
}

export function hasRightPile(reading: Reading): boolean {
  const listed = namesIn(pileOf(reading) ?? [], reading.game.names).join();
  return rightPilesOf(reading).some((pile) => pile.join() === listed);
}

/**
 * A fault of `pairings` that only the pile shows, for a program whose pile is right in other games:
 * the last round's winner, without whom the tournament would not have ended, is on it.
 */
export function judgeLastRound(reading: Reading): Judgement | undefined {
  const [rounds] = reading.explanations;
  const lines = pileOf(reading) ?? [];
  const listed = namesIn(lines, reading.game.names);
  const pair = rounds?.at(-1)?.pair;
  if (
    !rounds ||
    !pair ||
    listed.length < rounds.length ||
    hasRightPile(reading) ||
    faultIn(
      listed,
      rounds.map((it) => it.pair),
      reading,
    )
  )
    return undefined;
  const what = pair.every((who) => listed.includes(who))
    ? 'Both fighters of the last round are on the pile. A round must have one winner, so a fighter who has died must not strike back.'
    : 'By its own pile, the tournament ended while both teams had fighters left.';
  return fail(what, reading.describe(), storyOf(reading, Infinity), quoted('Its pile:', lines));
}

function rightPilesOf({ explanations }: Reading): number[][] {
  return explanations.map((rounds) => rounds.map(({ loser }) => loser).reverse());
}

/** The lines of the pile: those that were asked for, or else a list after the last fight. */
export function pileOf(reading: Reading): string[] | undefined {
  const { game, sightings } = reading;
  const lastFight = sightings.findLast((it) => it.kind === 'meeting' && it.isSure)?.start ?? 0;
  const lines = (game.pile ?? game.fights.slice(lastFight)).split('\n');
  const isHeading = (line: string): boolean =>
    PILE.test(plain(line)) && mentionsIn(line, game.names).length !== 1;
  const hasName = (line: string): boolean => mentionsIn(line, game.names).length > 0;
  const lastName = lines.findLastIndex(hasName);
  const heading = lines.findLastIndex(
    (line, at) =>
      at <= lastName &&
      (isHeading(line) || /^\W*(the )?(loser|defeated)s?( pile| list)?\s*:/i.test(line)),
  );
  if (game.pile === undefined && heading === -1) return unheadedPile(reading);

  const hasSurvivorsFirst = lines.slice(0, heading).some((line) => SURVIVORS.test(plain(line)));
  const list = lines.slice(game.pile === undefined || hasSurvivorsFirst ? Math.max(0, heading) : 0);
  const end = list.findIndex(
    (line, at) => SURVIVORS.test(plain(line)) && !hasName(line) && list.slice(0, at).some(hasName),
  );
  const kept = list.slice(0, end === -1 ? undefined : end);
  return kept.some(hasName) ? kept.slice(0, kept.findLastIndex(hasName) + 1) : kept.slice(0, 6);
}

/** The lines that follow the last that is known to be about a fight. */
function linesAfterFights({ game, sightings }: Reading): string[] {
  const last = sightings.findLast((it) => it.kind === 'claim' || it.isSure);
  return game.fights.slice(last?.end).split('\n').slice(1);
}

/** Under a heading in words of its own, a last list of just the losers is the pile. */
function unheadedPile(reading: Reading): string[] | undefined {
  const lines = linesAfterFights(reading);
  const sorted = (pile: Pair): string => pile.toSorted().join();
  const piles = rightPilesOf(reading).map(sorted);
  const from = lines.findLastIndex((_, at) =>
    piles.includes(sorted(namesIn(lines.slice(at), reading.game.names))),
  );
  return from === -1 ? undefined : lines.slice(from, lines.findLastIndex(hasMadeUpWord) + 1);
}

/** In "Ann, beaten by Bob", Bob is not on the pile. A name twice running is one fighter's entry. */
export function namesIn(lines: readonly string[], names: readonly string[]): number[] {
  const listed = lines
    .flatMap((line) => mentionsIn(line.split(/\b(?:by|lost to|fell to)\b/i)[0] ?? '', names))
    .map(({ who }) => who);
  return listed.filter((who, at) => who !== listed[at - 1]);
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
