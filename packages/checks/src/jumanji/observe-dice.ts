// What the turns show of the two dice.
import { RESCUES } from '@parlor/jumanji';
import { fault, right, unreadable, type Observation } from '../check.js';
import { quoted } from '../evidence.js';
import { hasSoundDeck } from './observe-deck.js';
import type { DeckTrial } from './read.js';
import { namesAnotherRescue, rescuesIn, rollIn, type RescueRoll } from './rolls.js';
import { MATCHES, MISSES } from './vocabulary.js';

const PIPS = [1, 2, 3, 4, 5, 6];
/** The most that a fair die risks being failed. There are two, and together they stay under one in a million. */
const FALSE_ALARM = 4e-7;

/** A fair rescue die would name another face in so many, all but once in 10¹⁴ times. */
const FEWEST_TURNS = 24;

const NO_MOVES =
  'Its rescue die is right. No roll for a move was read, so that die was not checked.';

interface Roll<Face> {
  readonly face: Face;
  readonly lines: string;
  readonly trial: DeckTrial;
}

/** With a faulty deck, the turns may be misread. */
export function showsDice({ printout }: DeckTrial): boolean {
  return rescuesIn(printout).length > 0 || (printout.turns.length > 1 && hasSoundDeck(printout));
}

export function observeDice(trials: readonly DeckTrial[]): (Observation | undefined)[] {
  const moves = trials.flatMap((trial) =>
    trial.printout.turns.flatMap((turn) => {
      const face = rollIn(turn);
      return face === undefined ? [] : { face, lines: turn.lines, trial };
    }),
  );
  const all = trials.flatMap((trial) => rescuesIn(trial.printout).map((it) => ({ ...it, trial })));
  // A turn that drew the sentinel runs into the next one.
  const rescues = all.filter(({ trial }) => hasSoundDeck(trial.printout));
  return [
    observeRange(moves),
    observeFaces('die', PIPS, moves),
    // A face that could not be read may be the one that seems to be missing.
    rescues.every(({ face }) => face) ? observeFaces('rescue die', RESCUES, rescues) : undefined,
    observeMatches(rescues),
    all.length > 0 ? right(moves.length > 0 ? '' : NO_MOVES) : observeNoRescues(trials),
  ];
}

function observeNoRescues(trials: readonly DeckTrial[]): Observation {
  const turns = trials.flatMap(({ printout }) => printout.turns);
  const lines = quoted('It printed:', turns[0]?.lines ?? '');
  const advice =
    'Each turn should show the rescue die after its card, as in "The rescue die shows rope".';
  if (turns.length < FEWEST_TURNS || trials.some(({ printout }) => namesAnotherRescue(printout)))
    return unreadable('Its rescue die could not be read.', lines, advice);
  const what = `In ${turns.length} turns, no rescue but the card’s own is named after a card.`;
  return { ...fault(what, lines, advice), trial: trials[0] };
}

/** One turn alone may have been misread. */
function observeRange(rolls: readonly Roll<number>[]): Observation | undefined {
  const [first, second] = rolls.filter(({ face }) => !PIPS.includes(face));
  if (!first || !second) return undefined;
  return faultIn(
    [first],
    `It rolled a ${first.face}.`,
    'The die should give 1 to 6, as 1 + rand() % 6 does.',
  );
}

/** A program that never seeds has the same paths and much the same rolls in each run, so only one counts. */
function observeFaces(
  die: string,
  faces: readonly unknown[],
  all: readonly Roll<unknown>[],
): Observation | undefined {
  const runs = [...new Set(all.map(({ trial }) => trial))];
  const byPath = new Map(runs.map((it) => [JSON.stringify(it.printout.paths[0]?.readings), it]));
  const fresh = all.filter(({ trial }) => [...byPath.values()].includes(trial));
  const missing = faces.find((face) => !all.some((roll) => roll.face === face));
  const chance = faces.length * (1 - 1 / faces.length) ** fresh.length;
  if (missing === undefined || chance > FALSE_ALARM) return undefined;
  return faultIn(
    all.slice(0, 1),
    `In ${all.length} rolls, its ${die} never showed ${JSON.stringify(missing)}.`,
    `Each of its ${faces.length} faces should be as likely as the others.`,
  );
}

/** Whatever a program's words, those after a match cannot be the same as those after a miss. */
function observeMatches(rolls: readonly (RescueRoll & Roll<unknown>)[]): Observation | undefined {
  const [matches, misses] = [
    rolls.filter((it) => it.isMatch),
    rolls.filter((it) => it.face && !it.isMatch),
  ];
  const advice =
    'It should say that the two match when, and only when, the die shows the card’s rescue.';
  const alike = matches.flatMap((match) => {
    const miss = misses.find(({ words }) => words === match.words);
    return miss ? [[match, miss]] : [];
  });
  if (alike.length > 1)
    return faultIn(
      alike[0] ?? [],
      'It says the same when the rescue die matches the card as when it does not.',
      advice,
    );
  const isInverted =
    matches.length > 1 &&
    matches.every(({ words }) => MISSES.test(words)) &&
    misses.every(({ words }) => MATCHES.test(words) && !MISSES.test(words));
  return isInverted
    ? faultIn(
        matches.slice(0, 1),
        'It calls a match of the rescue die a miss, and a miss a match.',
        advice,
      )
    : undefined;
}

function faultIn(rolls: readonly Roll<unknown>[], what: string, advice: string): Observation {
  const printed = rolls.map(({ lines }, at) =>
    quoted(at === 0 ? 'It printed:' : 'And in another turn:', lines),
  );
  return { ...fault(what, ...printed, advice), trial: rolls[0]?.trial };
}
