// What games show of `setup` and `names`.
import { fault, right, unreadable, type Observation } from '../check.js';
import { mentionsIn } from '../conversation/made-up-words.js';
import { linesAround, wordsUpTo } from '../evidence.js';
import { storyOf } from './observe-fights.js';
import type { GameTrial } from './read.js';
import type { Reading } from './reading.js';

const NOT_FOLLOWED = 'Its set-up could not be followed.';
const NO_NAMES =
  'It never waited for a fighter’s name. If it does ask for one: after cin >> x, a getline reads only the rest of that line.';

export function observeSetUp(trial: GameTrial): Observation {
  const { game, transcript } = trial;
  const lineups = observeLineups(trial);
  if (lineups.shows !== 'right' || game.names.length > 0) return lineups;
  const answers = transcript.exchanges.map(({ answer }) => answer);
  const [first, last] = [game.setUp.find(({ effect }) => effect === 'type'), game.setUp.at(-1)];
  const mayHaveAsked = answers
    .slice(answers.indexOf(first), answers.indexOf(last))
    .some((it) => it && !['type', 'size', 'another', 'team name', 'enter'].includes(it.meaning));
  const lines = wordsUpTo(last, transcript);
  return mayHaveAsked ? unreadable(NOT_FOLLOWED, lines) : fault(NO_NAMES, lines);
}

/** Whether the lineups are those that we meant to enter, with names or without. */
export function observeLineups({ game, transcript }: GameTrial): Observation {
  const { sizes, types, names, refusedRepeat } = game;
  const lines = wordsUpTo(refusedRepeat ?? game.setUp.at(-1), transcript);
  if (refusedRepeat)
    return fault(`It refused a second ${refusedRepeat.value}. A lineup may repeat a type.`, lines);

  const [a = 0, b = a] = sizes;
  const counts = sizes.length === 0 ? [types.length] : sizes.length === 1 ? [a, 2 * a] : [a + b];
  const hasSizes = sizes.length + game.teamEnds.length > 0;
  const isEven = names.length === 0 || names.length === types.length;
  // Whatever seems not to have been asked may have been a prompt that we guessed at.
  const hasGuessed = game.guesses.length > 0;
  const isWhole = isEven && types.length > 0 && counts.includes(types.length);
  if (isWhole && (hasGuessed ? names.length > 0 || hasSizes : hasSizes)) return right();
  if (types.length === 0 && !hasGuessed)
    return fault('It never asked for a fighter’s type.', lines);
  // With no names, their prompts may have been taken for those of types.
  if (hasGuessed || !isEven || (names.length === 0 && hasSizes))
    return unreadable(NOT_FOLLOWED, lines);
  return fault(
    hasSizes
      ? `For teams of ${a} and ${b}, it took ${names.length} fighters.`
      : 'It never asked how many fighters a team has.',
    lines,
  );
}

/**
 * If each type is one object, a later fighter's name replaces an earlier one's. The first fight then
 * always has the right types, and has the right fighters only where no type repeats.
 */
export function observeSharing(trials: readonly GameTrial[]): Observation | undefined {
  const openings = trials.flatMap((trial) => {
    const { reading } = trial;
    const { game, lineups, sureMeetings } = reading;
    const [fronts, pair] = [[lineups.A[0] ?? 0, lineups.B[0] ?? 0], sureMeetings[0]?.pair];
    const typesOf = (some: readonly number[]): string =>
      some
        .map((who) => game.types[who])
        .sort()
        .join();
    const lost = fronts.find((who) =>
      reading.mentionsIn(game.fights).every((it) => it.who !== who),
    );
    return pair ? { trial, reading, lost, hasRightTypes: typesOf(pair) === typesOf(fronts) } : [];
  });
  const mixed = openings.filter(({ reading }) => !reading.hasRepeats && reading.count > 2);
  const example = openings.find(({ lost }) => lost !== undefined);
  if (!example || mixed.length === 0 || !openings.every((it) => it.hasRightTypes)) return undefined;
  const { trial, reading, lost = 0 } = example;
  const seen = fault(
    `${reading.nameOf(lost)} never fights: a later ${reading.game.types[lost]} takes their place.`,
    reading.describe(),
    storyOf(reading, Infinity),
    'Each fighter should be an object of its own, even where a type repeats.',
  );
  return { ...seen, trial };
}

/** Names may come before the line that shows a first fight, so it looks at the second. */
export function observeNames(reading: Reading): Observation | undefined {
  const { game, sureMeetings, isByType } = reading;
  if (!isByType) return reading.isExplained || sureMeetings.length > 0 ? right() : undefined;
  const [first, second, third] = sureMeetings;
  if (!first || !second) return undefined;
  const round = linesAround(game.fights, first.start, (third ?? second).end);
  const named = mentionsIn(round, game.names).map(({ who }) => who);
  if (second.pair.every((who) => named.includes(who))) return right();
  return fault(
    'Its rounds show the fighters’ types, and not their names.',
    reading.describe(),
    storyOf(reading, Infinity),
    'Each round should show both fighters’ names, as in "Vampire Ann vs. Medusa Bob".',
  );
}
