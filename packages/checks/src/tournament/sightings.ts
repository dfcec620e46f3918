// Finds the fights in a program's output, by the order in which it prints the fighters' names.
import type { Mention } from '../conversation/made-up-words.js';
import { plain } from '../conversation/phrases.js';
import { linesAround } from '../evidence.js';
import type { TypeNames } from './types.js';
import {
  BOTH_MEET,
  HAS_BEATEN,
  HAS_WON,
  MEETS,
  ROUND_HEADING,
  SMALL_PRIZE,
  VERSUS,
  WINNER_IS,
} from './vocabulary.js';

/** Two names that take turns so many times are fighting. A list that is printed twice gives four. */
const FEWEST_ALTERNATIONS = 5;
const LONGEST_GAP = 400;

/** Two names, one after the other. Unless it `isSure`, they may only be neighbours in a list. */
export interface Meeting {
  readonly kind: 'meeting';
  readonly pair: readonly [number, number];
  readonly isSure: boolean;
  readonly start: number;
  readonly end: number;
}

/** A line that says who won. */
export interface Claim {
  readonly kind: 'claim';
  readonly winner: number;
  readonly start: number;
  readonly end: number;
}

export type Sighting = Meeting | Claim;

export function isSamePair(one: readonly number[], other: readonly number[] | undefined): boolean {
  return other !== undefined && one.every((who) => other.includes(who));
}

export function linesSighted(text: string, { start, end }: Sighting): string[] {
  return linesAround(text, start, end).split('\n');
}

/** The meetings and claims in `text`, in order. */
export function sightingsIn(
  text: string,
  mentions: readonly Mention[],
  teamA: readonly number[],
  types: TypeNames,
): Sighting[] {
  const wins = new Set(mentions.filter((_, at) => saysWon(text, mentions, at, types)));
  const runs = runsOfPairs(mentions);
  const worded = runs.map((run) => wordedMeeting(text, run));

  const isLong = (run: readonly Mention[]): boolean =>
    run.filter(({ who }, at) => who !== run[at - 1]?.who).length >= FEWEST_ALTERNATIONS;
  const isTerse = !worded.some(Boolean) && !runs.some(isLong);

  const meetings = runs.map((run, at): Meeting => {
    const [first, second] =
      worded[at] ?? (isLong(run) ? closestIn(run) : (run as [Mention, Mention]));
    // With no better sign anywhere, two rivals will do, if one then wins or they have a round to themselves.
    const areRivals = teamA.includes(first.who) !== teamA.includes(second.who);
    const isWon =
      isTerse &&
      areRivals &&
      (run.slice(2).some((mention) => wins.has(mention)) || haveOwnRound(text, run, mentions));
    const isSure = !!worded[at] || isWon || (areRivals && isLong(run));
    return {
      kind: 'meeting',
      pair: [first.who, second.who],
      isSure,
      start: first.start,
      end: second.end,
    };
  });
  const claims = [...wins].map(({ who, start, end }): Claim => ({
    kind: 'claim',
    winner: who,
    start,
    end,
  }));
  return withoutQuarrels([...meetings, ...claims].sort((one, other) => one.end - other.end));
}

/** The longest stretches in which just two names take turns. Each shares a name with the next. */
function runsOfPairs(mentions: readonly Mention[]): Mention[][] {
  const runs: Mention[][] = [];
  mentions.forEach((mention, at) => {
    const [previous, run] = [mentions[at - 1], runs.at(-1)];
    if (!previous) return;
    if (run?.slice(0, 2).some(({ who }) => who === mention.who)) run.push(mention);
    else if (previous.who !== mention.who) runs.push([previous, mention]);
  });
  return runs;
}

/** Its first name may be left over from the round before, so this is the better evidence of a fight. */
function closestIn(run: readonly Mention[]): [Mention, Mention] {
  const pairs = run.slice(1).map((second, at): [Mention, Mention] => [run[at] as Mention, second]);
  const gapOf = ([first, second]: [Mention, Mention]): number => second.start - first.end;
  return pairs
    .filter(([first, second]) => first.who !== second.who)
    .slice(0, 3)
    .reduce((best, pair) => (gapOf(pair) < gapOf(best) ? pair : best));
}

/** Whether a run's two names are the only ones between two headings such as "Round 2". */
function haveOwnRound(
  text: string,
  run: readonly Mention[],
  mentions: readonly Mention[],
): boolean {
  const [first, second] = run as [Mention, Mention];
  const headings = Array.from(text.matchAll(ROUND_HEADING), ({ index }) => index);
  const [from, to = Infinity] = [
    headings.findLast((at) => at < second.start),
    headings.find((at) => at > second.start),
  ];
  const inRound = mentions.filter(({ start }) => from !== undefined && start > from && start < to);
  const fighters = [...new Set(inRound.map(({ who }) => who))];
  return fighters.length === 2 && isSamePair(fighters, [first.who, second.who]);
}

/** The first two names of a run that are joined by words such as "vs". */
function wordedMeeting(text: string, run: readonly Mention[]): [Mention, Mention] | undefined {
  for (const [at, second] of run.entries()) {
    const first = run[at - 1];
    if (!first || first.who === second.who || second.start - first.end > LONGEST_GAP) continue;
    const lines = text.slice(first.end, second.start).split('\n');
    const [only = ''] = lines;
    const isOneSentence = !/[!?]|(?<!\b(?:vs?|no|mr))\.\s/i.test(only);
    if (lines.length === 1 && isOneSentence && MEETS.test(plain(only))) return [first, second];
    const line = plain(linesAround(text, first.start));
    if (lines.length === 1 && / and /.test(only) && BOTH_MEET.test(line)) return [first, second];
    // "vs" may have a line of its own, or end the first name's line, or start the second's.
    const isJoint = (words: string, line: number): boolean =>
      VERSUS.test(words) &&
      (words.trim().split(' ').length === 1 ||
        (line === 0 && / (vs|versus) $/.test(words)) ||
        (line === lines.length - 1 && /^ (vs|versus) /.test(words)));
    if (lines.length > 1 && lines.map(plain).some(isJoint)) return [first, second];
  }
  return undefined;
}

/** Whether the words on either side of a name say that its fighter won. */
function saysWon(
  text: string,
  mentions: readonly Mention[],
  at: number,
  types: TypeNames,
): boolean {
  const { start, end } = mentions[at] as Mention;
  const to = Math.min(mentions[at + 1]?.start ?? Infinity, end + 120);
  const from = Math.max(mentions[at - 1]?.end ?? 0, start - 120);
  const [after = ''] = text.slice(end, to).split('\n');
  const before = text.slice(from, start).split('\n').at(-1) ?? '';
  if (!/w[io]n|vict|prevail|triumph|defeat|beat|kill|sla|goes/i.test(before + after)) return false;

  // What is left without "(Team B)", "the Vampire" and "of Team 1".
  const bare = (words: string): string =>
    types
      .without(plain(words.replace(/\([^)]*\)/g, ' ')))
      .replace(/( (of|from|on|for))? (team|player) \S+( s)?(?= )/g, '')
      .replace(/^( the)? +(?=\S)| +/g, ' ');
  // In "Ann vs Bob, Team A wins", the win is not Bob's.
  const hasOwnSubject =
    /^["'”’)\s]*[,.:;!|-]/.test(after) && !/^\W*,\s*(the|of|from)\b/i.test(after);
  // "Ann defeated Bob" is a win for Ann, and "Ann defeated!" is not.
  const hasObject = to === mentions[at + 1]?.start && !text.slice(end, to).includes('\n');
  const isSaidAfter =
    !hasOwnSubject && (HAS_WON.test(bare(after)) || (hasObject && HAS_BEATEN.test(bare(after))));
  const isSaidBefore =
    WINNER_IS.test(bare(before).replace(/ the $/, ' ')) &&
    !/(?<!\.)[.!]\s/.test(before.slice(before.search(/winner|victor|won|goes/i)));
  const isCount = /^\W*wins\W+\d/i.test(after);
  return (
    (isSaidAfter || isSaidBefore) &&
    !isCount &&
    !SMALL_PRIZE.test(plain(isSaidAfter ? after : before))
  );
}

/** If both fighters are said to win in one fight, the claims are of something less than the fight. */
function withoutQuarrels(sightings: readonly Sighting[]): Sighting[] {
  const fights: Sighting[][] = [[]];
  let fighting: Meeting | undefined;
  for (const sighting of sightings) {
    if (
      sighting.kind === 'meeting' &&
      sighting.isSure &&
      !isSamePair(sighting.pair, fighting?.pair)
    ) {
      fighting = sighting;
      fights.push([]);
    }
    fights.at(-1)?.push(sighting);
  }
  return fights.flatMap((fight) => {
    const winners = new Set(fight.flatMap((it) => (it.kind === 'claim' ? it.winner : [])));
    return fight.filter(({ kind }) => kind === 'meeting' || winners.size === 1);
  });
}
