// One fault upsets other things too. These weigh all the games together, so that it shows in only one check.
import { inEach, right, type Observation } from '../check.js';
import { hasShownNames, isLinedUp, isOver } from './game.js';
import { observePairings, observeSweeps } from './observe-fights.js';
import { leftOversIn } from './observe-menus.js';
import { observePile, observeTwoLosers } from './observe-pile.js';
import { observeClaims, observeNoResult, observeWinner } from './observe-result.js';
import { observeLineups, observeSharing } from './observe-set-up.js';
import { pileOf, rightPilesOf } from './pile.js';
import type { GameTrial } from './read.js';
import type { Reading } from './reading.js';

type Observations = readonly (Observation | undefined)[];

export function showsSetUp({ game, end }: GameTrial): boolean {
  const hasMovedOn = isLinedUp(game) && (hasShownNames(game) || end === 'cut short');
  return game.refusedRepeat !== undefined || isOver(game) || hasMovedOn;
}

/** A pile that a crash has cut off may have been on its way to being right. */
export function showsPile({ game, reading, end }: GameTrial): boolean {
  const { isRight = false, listed = [] } = pileOf(reading) ?? {};
  const isCutOff =
    end === 'cut short' &&
    game.phase === 'pile' &&
    rightPilesOf(reading).some((pile) => listed.every((who, at) => who === pile[at]));
  return isRight || (isOver(game) && !isCutOff);
}

export function showsPairings({ game, reading }: GameTrial): boolean {
  return isOver(game) || reading.isExplained || reading.stray !== undefined;
}

export function isLegible({ reading }: GameTrial): boolean {
  return !reading.isByType || !reading.hasRepeats;
}

/** The games whose lineups are known to be those that we entered, and no more. */
export function enteredAmong(trials: readonly GameTrial[]): GameTrial[] {
  return trials.filter(
    (it) =>
      isLegible(it) &&
      !leftOversIn(it.game) &&
      (!showsSetUp(it) || observeLineups(it).shows === 'right'),
  );
}

/** Leftovers and a faulty set-up would upset the fights too. */
export function soundAmong(trials: readonly GameTrial[]): GameTrial[] {
  const entered = enteredAmong(trials);
  return observeSharing(entered) ? entered.filter((it) => !it.reading.hasRepeats) : entered;
}

export function pairingsIn(trials: readonly GameTrial[]): Observations {
  return [
    ...inEachGame(trials, ({ reading }) => observePairings(reading)),
    observeSweeps(legalAmong(trials)),
    ...(isPileUsuallyRight(trials) ? inEachGame(trials, (it) => observeTwoLosers(it.reading)) : []),
  ];
}

export function pilesIn(trials: readonly GameTrial[]): Observations {
  const [areIllegal, isUsuallyRight] = [hasIllegalFights(trials), isPileUsuallyRight(trials)];
  return inEachGame(trials, (trial) => {
    const { reading } = trial;
    const isOfPairings =
      isUsuallyRight && (observeTwoLosers(reading) || (areIllegal && !reading.isExplained));
    return isOfPairings ? undefined : observePile(trial, areIllegal);
  });
}

export function resultsIn(trials: readonly GameTrial[]): Observations {
  const legal = legalAmong(trials);
  // A winner who is wrongly dropped looks like a wrong announcement, but only now and then.
  const isSideEffect =
    hasIllegalFights(trials) &&
    (!!observeSweeps(legal) || !isUsual(legal, (it) => observeClaims(it)?.shows === 'fault'));
  const all = inEach(({ game, reading }: GameTrial) => {
    const seen = [observeClaims(reading), isOver(game) ? observeWinner(reading) : undefined];
    const faults = seen.slice(isSideEffect || !isOver(game) ? 1 : 0);
    return (
      faults.find((it) => it?.shows === 'fault') ??
      (seen.some((it) => it?.shows === 'right') ? right() : undefined)
    );
  })(trials);
  const example = legal[0] ?? trials.find(({ game }) => isOver(game));
  return all.some(Boolean) || !example
    ? all
    : [{ ...observeNoResult(example.reading), trial: example }];
}

function hasIllegalFights(trials: readonly GameTrial[]): boolean {
  return pairingsIn(trials).some((it) => it?.shows === 'fault');
}

function isPileUsuallyRight(trials: readonly GameTrial[]): boolean {
  return isUsual(legalAmong(trials), (reading) => pileOf(reading)?.isRight === true);
}

function isUsual(trials: readonly GameTrial[], holds: (reading: Reading) => boolean): boolean {
  return 2 * trials.filter(({ reading }) => holds(reading)).length > trials.length;
}

/** The games that follow the rules, but for duels, which any program gets right. */
function legalAmong(trials: readonly GameTrial[]): GameTrial[] {
  return trials.filter(
    ({ game, reading }) => isOver(game) && reading.isExplained && reading.count > 2,
  );
}

/** A duel can show a fault, but not that all is right. */
function inEachGame(
  trials: readonly GameTrial[],
  observe: (trial: GameTrial) => Observation | undefined,
): Observations {
  return inEach((trial: GameTrial) => {
    const seen = observe(trial);
    return seen?.shows === 'right' && trial.reading.count <= 2 ? undefined : seen;
  })(trials);
}
