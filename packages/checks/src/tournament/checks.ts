import { inEach, right, type Check, type CheckInfo, type Observation } from '../check.js';
import { observeSpacedNames } from '../conversation/spaced-names.js';
import { ENDS } from '../judge.js';
import { hasShownNames, isLinedUp, isOver } from './game.js';
import { observePairings, observeSweeps } from './observe-fights.js';
import { leftOversIn, observeAgain, observeEnds, showsAgain } from './observe-menus.js';
import { observeTwoLosers, observePile } from './observe-pile.js';
import { observeDuels, type DuelOdds } from './observe-rates.js';
import { observeCarriedScores, observeClaims, observeWinner } from './observe-result.js';
import { observeLineups, observeNames, observeSetUp, observeSharing } from './observe-set-up.js';
import { pileOf } from './pile.js';
import type { GameTrial } from './read.js';
import type { Reading } from './reading.js';

type Observations = readonly (Observation | undefined)[];

export const CHECKS: readonly Check<GameTrial>[] = [
  {
    id: 'setup',
    tests: 'It takes the teams’ sizes, and a type and a name for each fighter. A type may repeat.',
    needs: showsSetUp,
    observe: (trials) => [...inEach(observeSetUp)(trials), observeSharing(enteredAmong(trials))],
  },
  {
    id: 'names',
    tests: 'Each round shows both fighters’ names, and a name may have spaces.',
    needs: ({ game, reading, only, transcript }) =>
      only
        ? observeSpacedNames(transcript)?.shows === 'fault'
        : game.names.length > 0 && (isOver(game) || reading.sureMeetings.length > 0),
    observe: (trials) =>
      inEach((it: GameTrial) =>
        it.only ? observeSpacedNames(it.transcript) : observeNames(it.reading),
      )(trials.filter(isLegible)),
    isHiddenBy: 'setup',
  },
  {
    id: 'pairings',
    tests:
      'The fronts of the two lineups fight. The winner goes to the back, and the loser leaves.',
    needs: showsPairings,
    observe: (trials) => pairingsIn(soundAmong(trials)),
  },
  {
    id: 'pile',
    tests: 'The pile lists every loser, the last defeated first.',
    needs: ({ game, reading }) => isOver(game) || pileOf(reading)?.isRight === true,
    observe: (trials) => pilesIn(soundAmong(trials)),
  },
  {
    id: 'result',
    tests: 'Each round’s announced winner fights on, and the team with more points wins.',
    needs: ({ game, reading }) => isOver(game) || reading.isExplained,
    observe: (trials) => resultsIn(soundAmong(trials)),
  },
  {
    id: 'again',
    tests: 'It offers a second game, which starts with no fighters and no score.',
    needs: showsAgain,
    observe: (trials) => [...inEach(observeAgain)(trials), observeCarriedScores(trials)],
  },
  {
    id: ENDS,
    tests: 'It never crashes, hangs or floods, and Exit exits.',
    needs: ({ isLast }) => isLast,
    observe: inEach(observeEnds),
  },
];

export const RATES: CheckInfo = {
  id: 'rates',
  tests: 'Each type wins its duels as often as the exact odds say.',
};

export function ratesCheck(odds: DuelOdds): Check<GameTrial> {
  return {
    ...RATES,
    needs: ({ only }) => !!only,
    observe: (trials) => trials.map(({ transcript }) => observeDuels(transcript, odds)),
  };
}

function showsSetUp({ game, end }: GameTrial): boolean {
  const hasMovedOn = isLinedUp(game) && (hasShownNames(game) || end === 'cut short');
  return game.refusedRepeat !== undefined || isOver(game) || hasMovedOn;
}

function showsPairings({ game, reading }: GameTrial): boolean {
  return isOver(game) || reading.isExplained || reading.stray !== undefined;
}

function isLegible({ reading }: GameTrial): boolean {
  return !reading.isByType || !reading.hasRepeats;
}

/** The games whose lineups are known to be those that we entered, and no more. */
function enteredAmong(trials: readonly GameTrial[]): GameTrial[] {
  return trials.filter(
    (it) =>
      isLegible(it) &&
      !leftOversIn(it.game) &&
      (!showsSetUp(it) || observeLineups(it).shows === 'right'),
  );
}

/** Leftovers and a faulty set-up would upset the fights too. */
function soundAmong(trials: readonly GameTrial[]): GameTrial[] {
  const entered = enteredAmong(trials);
  return observeSharing(entered) ? entered.filter((it) => !it.reading.hasRepeats) : entered;
}

function pairingsIn(trials: readonly GameTrial[]): Observations {
  return [
    ...inEachGame(trials, ({ reading }) => observePairings(reading)),
    observeSweeps(legalAmong(trials)),
    ...(isPileUsuallyRight(trials) ? inEachGame(trials, (it) => observeTwoLosers(it.reading)) : []),
  ];
}

function pilesIn(trials: readonly GameTrial[]): Observations {
  const [areIllegal, isUsuallyRight] = [hasIllegalFights(trials), isPileUsuallyRight(trials)];
  return inEachGame(trials, (trial) => {
    const { reading } = trial;
    const isOfPairings =
      isUsuallyRight && (observeTwoLosers(reading) || (areIllegal && !reading.isExplained));
    return isOfPairings ? undefined : observePile(trial, areIllegal);
  });
}

function resultsIn(trials: readonly GameTrial[]): Observations {
  const legal = legalAmong(trials);
  // A winner who is wrongly dropped looks like a wrong announcement, but only now and then.
  const isSideEffect =
    hasIllegalFights(trials) &&
    (!!observeSweeps(legal) || !isUsual(legal, (it) => observeClaims(it)?.shows === 'fault'));
  return inEach(({ game, reading }: GameTrial) => {
    const seen = [observeClaims(reading), isOver(game) ? observeWinner(reading) : undefined];
    const faults = seen.slice(isSideEffect || !isOver(game) ? 1 : 0);
    return (
      faults.find((it) => it?.shows === 'fault') ??
      (seen.some((it) => it?.shows === 'right') ? right() : undefined)
    );
  })(trials);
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
