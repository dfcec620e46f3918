import { inEach, right, type Check, type Observation } from '../check.js';
import { ENDS } from '../judge.js';
import { hasShownNames, isLinedUp, isOver } from './game.js';
import { observePairings, observeResult, observeSweeps, PAIRING_RULE } from './observe-fights.js';
import {
  leftOversIn,
  observeAgain,
  observeEnds,
  observeSetUp,
  showsAgain,
} from './observe-menus.js';
import { observeLastRound, observePile } from './observe-pile.js';
import { pileOf } from './pile.js';
import type { GameTrial } from './read.js';
import type { Reading } from './reading.js';

type Observations = readonly (Observation | undefined)[];

export const CHECKS: readonly Check<GameTrial>[] = [
  {
    id: 'setup',
    tests: 'It takes the teams’ sizes, and a type and a name for each fighter. A type may repeat.',
    needs: showsSetUp,
    observe: inEach(observeSetUp),
  },
  {
    id: 'pairings',
    tests: PAIRING_RULE,
    needs: showsPairings,
    observe: (trials) => pairingsIn(trials.filter(isSound)),
  },
  {
    id: 'pile',
    tests: 'The pile lists every loser, the last defeated first.',
    needs: ({ game, reading }) => isOver(game) || pileOf(reading)?.isRight === true,
    observe: (trials) => pilesIn(trials.filter(isSound)),
  },
  {
    id: 'result',
    tests: 'No fighter is announced as a winner and then treated as the loser.',
    needs: ({ game, reading }) => isOver(game) || reading.isExplained,
    observe: (trials) => resultsIn(trials.filter(isSound)),
  },
  {
    id: 'again',
    tests: 'It offers a second game, which starts empty.',
    needs: showsAgain,
    observe: inEach(observeAgain),
  },
  {
    id: ENDS,
    tests: 'It never crashes, hangs or floods, and Exit exits.',
    needs: ({ isLast }) => isLast,
    observe: inEach(observeEnds),
  },
];

function showsSetUp({ game, end }: GameTrial): boolean {
  const hasMovedOn = isLinedUp(game) && (hasShownNames(game) || end === 'cut short');
  return game.refusedRepeat !== undefined || isOver(game) || hasMovedOn;
}

function showsPairings({ game, reading }: GameTrial): boolean {
  return isOver(game) || reading.isExplained || reading.stray !== undefined;
}

/** Leftovers and a faulty set-up would upset the fights too. */
function isSound(trial: GameTrial): boolean {
  return !leftOversIn(trial.game) && (!showsSetUp(trial) || observeSetUp(trial).shows === 'right');
}

function pairingsIn(trials: readonly GameTrial[]): Observations {
  return [
    ...inEachGame(trials, ({ reading }) => observePairings(reading)),
    observeSweeps(legalAmong(trials)),
    ...(isPileUsuallyRight(trials) ? inEachGame(trials, (it) => observeLastRound(it.reading)) : []),
  ];
}

function pilesIn(trials: readonly GameTrial[]): Observations {
  const [areIllegal, isUsuallyRight] = [hasIllegalFights(trials), isPileUsuallyRight(trials)];
  return inEachGame(trials, (trial) => {
    const isOfPairings = isUsuallyRight && observeLastRound(trial.reading);
    return trial.isFollowed && !isOfPairings ? observePile(trial, areIllegal) : undefined;
  });
}

function resultsIn(trials: readonly GameTrial[]): Observations {
  const legal = legalAmong(trials);
  // A winner who is wrongly dropped looks like a wrong announcement, but only now and then.
  const isSideEffect =
    hasIllegalFights(trials) &&
    (!!observeSweeps(legal) || !isUsual(legal, (it) => observeResult(it)?.shows === 'fault'));
  const finished = trials.filter(({ game }) => isOver(game));
  return [
    ...(isSideEffect ? [] : inEachGame(finished, ({ reading }) => observeResult(reading))),
    trials.some(({ reading }) => reading.isExplained) ? right() : undefined,
  ];
}

function hasIllegalFights(trials: readonly GameTrial[]): boolean {
  return pairingsIn(trials).some((it) => it?.shows === 'fault');
}

function isPileUsuallyRight(trials: readonly GameTrial[]): boolean {
  return isUsual(legalAmong(trials), (reading) => pileOf(reading)?.isRight === true);
}

function isUsual(readings: readonly Reading[], holds: (reading: Reading) => boolean): boolean {
  return 2 * readings.filter(holds).length > readings.length;
}

/** The games that follow the rules, but for duels, which any program gets right. */
function legalAmong(trials: readonly GameTrial[]): Reading[] {
  return trials.flatMap(({ game, reading }) =>
    isOver(game) && reading.isExplained && game.names.length > 2 ? reading : [],
  );
}

function inEachGame(
  trials: readonly GameTrial[],
  observe: (trial: GameTrial) => Observation | undefined,
): Observations {
  return inEach((trial: GameTrial) => {
    const [seen, { names, hasLateGuess = false }] = [observe(trial), trial.game];
    if (seen?.shows === 'unreadable') return { ...seen, mayBeOurGuess: hasLateGuess };
    return seen?.shows === 'right' && names.length <= 2 ? undefined : seen;
  })(trials);
}
